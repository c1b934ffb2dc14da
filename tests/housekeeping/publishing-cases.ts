// What the packer of hyperframes 0.9.84 leaves out of a project with one icon and one LUT.
const ICON = ".media/images/icon_001.svg";
const LUT = ".media/luts/lut_001.cube";
const index = (content) => ({ "index.html": content });

export const PUBLISHING = [
  { name: "a picture", files: index(`<img src="./${ICON}?v=2">`), leftOut: [] },
  {
    name: "a stylesheet's picture",
    files: { "css/a.css": `a { background: url(../${ICON}) }` },
    leftOut: [],
  },
  { name: "a scene's picture", files: { "scenes/a.html": `<img src="${ICON}">` }, leftOut: [] },
  {
    name: "a picture that a script also sets",
    files: index(`<img src="${ICON}"><script>a.src = "${ICON}"</script>`),
    leftOut: [],
  },
  {
    name: "a grade",
    files: index(`<img src="${ICON}" data-color-grading='{"lut":{"src":"${LUT}"}}'>`),
    leftOut: ["lut_001"],
  },
  { name: "a preloaded LUT", files: index(`<link rel="preload" href="${LUT}">`), leftOut: ["lut_001"] },
  { name: "an icon set by a script", files: { "a.js": `a.src = "${ICON}"` }, leftOut: ["icon_001"] },
  {
    name: "an icon whose name is built",
    files: { "a.js": 'a.src = ".media/images/" + name' },
    leftOut: ["icon_001"],
  },
  {
    name: "a sub-composition's picture",
    files: { "a.html": `<template><img src="${ICON}"></template>` },
    leftOut: ["icon_001"],
  },
  { name: "a picture named from the root", files: index(`<img src="/${ICON}">`), leftOut: ["icon_001"] },
  {
    name: "an icon in data that is loaded",
    files: { "a.js": 'fetch("a.json")', "a.json": `["${ICON}"]` },
    leftOut: ["icon_001"],
  },
  {
    name: "notes, comments and listings",
    files: { "a.md": ICON, "a.json": `["${ICON}"]`, "a.js": `// ${LUT}` },
    leftOut: [],
  },
];
