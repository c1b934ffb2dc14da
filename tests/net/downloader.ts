// Run by download.test.ts under each runtime. For each job in its argument, it sets the job's environment,
// downloads its URL and notes the outcome.
import { download } from "../../src/core/net/download.ts";
import { httpClient } from "../../src/core/net/fetch.ts";

const outcomes = {};
for (const [name, { url, env = {}, localOnly = false, secret, ...options }] of Object.entries(
  JSON.parse(process.argv[2]),
)) {
  Object.assign(process.env, env);
  const start = [];
  let bytes = 0;
  let position = {};
  try {
    const chunks = secret
      ? await httpClient({ maxBytes: 100 })(url, { headers: { "x-key": secret }, responseType: "stream" })
      : download(url, { localOnly, ...options, onStart: (given) => (position = given) });
    for await (const chunk of chunks) {
      if (bytes < 100) start.push(chunk);
      bytes += chunk.length;
    }
    outcomes[name] = { bytes, position, text: Buffer.concat(start).toString("utf8", 0, 100) };
  } catch ({ code, message, fix, exitStatus }) {
    outcomes[name] = { bytes, code, message, fix, exitStatus };
  }
  for (const key of Object.keys(env)) process.env[key] = "";
}
console.log(JSON.stringify(outcomes));
