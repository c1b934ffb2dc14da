// Makes assets/words/families.txt: the names of the families of Google Fonts, which Fontsource carries.
//
//     npm pack google-font-metadata@6.0.8 && tar xzf google-font-metadata-6.0.8.tgz
//     bun scripts/words/families.ts package/data/api-response.json
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const listings: { family: string }[] = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
const names = listings.map(({ family }) => family).sort();
writeFileSync(join(import.meta.dirname, "../../assets/words/families.txt"), `${names.join("\n")}\n`);
