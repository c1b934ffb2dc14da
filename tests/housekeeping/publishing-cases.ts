// A project with one icon and one LUT: what its pages need, and what of that hyperframes 0.9.84 leaves out.
const ICON = ".media/images/icon_001.svg";
const LUT = ".media/luts/lut_001.cube";
export const ASSETS = { icon_001: ICON, lut_001: LUT };

type Files = Record<string, string>;
const index = (content: string): Files => ({ "index.html": content });
const packed = (name: string, files: Files, needs = [ICON]) => ({
  name,
  files,
  needs,
  leftOut: [] as string[],
});
const lost = (name: string, files: Files, path = ICON) => ({ name, files, needs: [path], leftOut: [path] });

export const PUBLISHING = [
  packed("a picture", index(`<img src="./${ICON}?v=2">`)),
  packed("a stylesheet's picture", { "css/a.css": `a { background: url(../${ICON}) }` }),
  packed("a scene's picture", { "scenes/a.html": `<img src="${ICON}">` }),
  packed("a picture that a script also sets", index(`<img src="${ICON}"><script>a.src = "${ICON}"</script>`)),
  packed("notes, comments and listings", { "a.md": ICON, "a.json": `["${ICON}"]`, "a.js": `// ${LUT}` }, []),
  lost("a grade", index(`<img src="${ICON}" data-color-grading='{"lut":{"src":"${LUT}"}}'>`), LUT),
  lost("a preloaded LUT", index(`<link rel="preload" href="${LUT}">`), LUT),
  lost("an icon set by a script", { "a.js": `a.src = "${ICON}"` }),
  lost("an icon whose name is built", { "a.js": 'a.src = ".media/images/" + name' }),
  lost("a sub-composition's picture", { "a.html": `<template><img src="${ICON}"></template>` }),
  lost("a picture named from the root", index(`<img src="/${ICON}">`)),
  lost("an icon in data that is loaded", { "a.js": 'fetch("a.json")', "a.json": `["${ICON}"]` }),
];
