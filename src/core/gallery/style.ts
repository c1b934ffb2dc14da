export const STYLE = `
:root {
  color-scheme: light dark; scroll-padding-top: 150px;
  --page: #f4f4f6; --card: #fff; --ink: #17181c; --soft: #62656f; --line: #e1e2e7; --well: #eeeff3;
  --accent: #4f46e5; --good: #12713f; --caution: #985200;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e0f13; --card: #191a20; --ink: #f0f1f5; --soft: #9da1ad; --line: #2a2c35; --well: #23252d;
    --accent: #8f8aff; --good: #5fd898; --caution: #f2b45f;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 14px/1.4 system-ui, sans-serif; }
button, input { font: inherit; color: inherit; }
button, label { cursor: pointer; }
:focus-visible, label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
.sound :focus-visible { outline-color: #fff; }
.look:has(:focus-visible)::before, .picture:focus-visible::before {
  content: ""; position: absolute; inset: 2px; z-index: 1; border: 3px solid var(--accent); border-radius: 12px 12px 0 0;
  box-shadow: inset 0 0 0 2px #fff; pointer-events: none;
}

header {
  position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; gap: 12px 24px; align-items: center;
  justify-content: space-between; padding: 18px 28px 14px; background: var(--page);
  border-bottom: 1px solid var(--line);
}
h1 { margin: 0; font-size: 22px; letter-spacing: -0.02em; overflow-wrap: anywhere; }
#count { margin-left: 12px; color: var(--soft); font-size: 14px; font-weight: 400; letter-spacing: 0; }
#made { flex: 1 0 auto; color: var(--soft); font-size: 13px; }
a { color: var(--accent); }
#filter {
  flex: 0 1 340px; padding: 8px 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--card);
}
nav { display: flex; flex: 100%; flex-wrap: wrap; gap: 8px 24px; justify-content: space-between; }
fieldset { display: flex; flex-wrap: wrap; gap: 2px; margin: 0; padding: 0; border: 0; }
label { position: relative; padding: 4px 12px; border-radius: 99px; color: var(--soft); font-weight: 500; }
label:hover { color: var(--ink); }
label:has(:checked) { background: var(--ink); color: var(--page); }
label input { position: absolute; opacity: 0; pointer-events: none; }
label small { margin-left: 6px; font-size: 12px; font-weight: 400; }

main { display: grid; grid-template-columns: repeat(auto-fill, minmax(270px, 1fr)); gap: 18px; padding: 22px 28px; }
.takes {
  display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; row-gap: 10px; border-radius: 14px;
  background: var(--line); box-shadow: 0 0 0 6px var(--line);
}
h3 { display: flex; grid-column: 1 / -1; gap: 16px; margin: 2px 6px 0; font-size: 13px; }
aside { padding: 14px 28px 48px; border-top: 1px solid var(--line); overflow-wrap: anywhere; }
aside h3 { margin: 0 0 6px; font-size: 16px; }
#empty { color: var(--soft); text-align: center; }
article {
  display: flex; flex-direction: column; overflow: hidden; border: 1px solid var(--line); border-radius: 14px;
  background: var(--card); content-visibility: auto; contain-intrinsic-size: auto 270px auto 340px;
}
.about { display: flex; flex: 1; flex-direction: column; gap: 4px; padding: 12px 14px; }
h2 {
  display: flex; gap: 8px; align-items: baseline; justify-content: space-between; margin: 0;
  font: 600 13px ui-monospace, monospace; overflow-wrap: anywhere;
}
h2 small { flex: none; color: var(--soft); font: 12px system-ui, sans-serif; }
dl { display: grid; grid-template-columns: 5em minmax(0, 1fr); gap: 2px 8px; margin: 2px 0 auto; font-size: 12.5px; }
dt { color: var(--soft); }
dd { margin: 0; overflow-wrap: anywhere; }
summary { cursor: pointer; }
footer { display: flex; flex-wrap: wrap; gap: 5px; align-items: center; margin-top: 4px; font-size: 11.5px; }
.tag {
  padding: 2px 7px; border-radius: 6px; color: var(--soft); overflow-wrap: anywhere;
  background: color-mix(in srgb, currentColor 12%, transparent);
}
.used { color: var(--good); }
.current { background: var(--accent); color: var(--card); font-weight: 600; }
.caution { color: var(--caution); }
[data-copy] {
  margin-right: 6px; padding: 4px 0; border: 0; background: none; color: var(--accent); font-size: 12px; font-weight: 600;
}
[data-copy]:hover { text-decoration: underline; }

.stage { position: relative; flex: none; aspect-ratio: 16 / 9; overflow: hidden; background: var(--well); }
.blank { display: grid; place-items: center; padding: 20px; color: var(--soft); text-align: center; }
[data-fault]::after {
  content: attr(data-fault); position: absolute; inset: 0; display: grid; place-items: center; padding: 20px;
  background: var(--well); color: var(--caution); text-align: center;
}
.film video, .look > *, .picture > span { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; }
.film { background: #000; }

.picture { display: block; width: 100%; padding: 0; border: 0; outline: 0; cursor: zoom-in; }
.picture img, dialog img { width: 100%; height: 100%; object-fit: contain; }
.whole, dialog { background: repeating-conic-gradient(#b9bbc3 0 25%, #cfd1d7 0 50%) 0 0 / 20px 20px; }
.grounds > span { width: 50%; padding: 12% 8%; background: #fafafa; }
.grounds > span + span { left: 50%; background: #121318; }
dialog { width: 92vw; height: 88vh; padding: 0; overflow: hidden; border: 0; border-radius: 14px; cursor: zoom-out; }
dialog::backdrop { background: #000b; }
dialog button { position: absolute; top: 12px; right: 12px; padding: 6px 14px; border: 0; border-radius: 8px; background: var(--card); color: var(--ink); }

.specimen { display: grid; gap: 4px; align-content: center; padding: 14px 18px; font-size: 16px; }
.specimen strong { font-size: 28px; line-height: 1.15; }
.palette { display: flex; flex-wrap: wrap; gap: 6px; align-content: center; padding: 12px; overflow: auto; font-size: 11px; }
.palette span { flex: 1 0 56px; }
.palette svg { display: block; width: 100%; height: 44px; border-radius: 8px; outline: 1px solid var(--line); }
.palette em { flex: 100%; font-size: 14px; }

.look { --wipe: 50%; }
.before { background-size: 100% 100%; clip-path: inset(0 calc(100% - var(--wipe)) 0 0); }
.before::after, .look .caveat {
  position: absolute; inset: 8px auto auto 8px; width: auto; height: auto; padding: 1px 7px; border-radius: 6px;
  background: #0009; color: #fff; font-size: 11px; pointer-events: none;
}
.before::after { content: "Before"; }
.look .caveat { inset: 8px 8px auto auto; max-width: 62%; }
.look::after {
  content: ""; position: absolute; inset: 0 auto 0 var(--wipe); border-left: 1px solid #fff; pointer-events: none;
}
.wipe { opacity: 0; cursor: ew-resize; }

.sound {
  --hue: 250; --played: 0%; display: flex; gap: 16px; align-items: center; padding: 0 18px;
  background: linear-gradient(135deg, hsl(var(--hue) 62% 52%), hsl(calc(var(--hue) + 38) 66% 30%));
}
[data-type="sfx"] .sound { --hue: 186; }
[data-type="voice"] .sound { --hue: 338; }
.play {
  position: relative; flex: none; width: 52px; height: 52px; border: 0; border-radius: 50%; background: #fff;
  box-shadow: 0 4px 14px #0004; transition: scale 0.12s;
}
.play:hover { scale: 1.06; }
.play::after {
  content: ""; position: absolute; inset: 17px 15px 17px 20px; background: #17181c;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
.playing .play::after {
  inset: 18px; clip-path: none; background: linear-gradient(90deg, #17181c 36%, #0000 0 64%, #17181c 0);
}
.track { position: relative; flex: 1; height: 46%; }
.track > svg, .seek { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; }
.track > svg { overflow: visible; stroke: #fff; stroke-width: 0.62; mask: linear-gradient(90deg, #000 var(--played), #0009 0); }
.seek { background: none; cursor: pointer; appearance: none; }
.seek::-webkit-slider-thumb { width: 2px; height: 60px; background: #fff; appearance: none; }
.seek::-moz-range-thumb { width: 2px; height: 60px; border: 0; background: #fff; }
.peak { position: absolute; top: calc(100% + 10px); left: var(--at); translate: calc(-1 * var(--at)); color: #fff; font-size: 11px; white-space: nowrap; }
.peak::before { content: ""; position: absolute; bottom: 100%; left: var(--at); height: 8px; border-left: 2px solid #ffd84d; }

@media (max-width: 600px) {
  header { position: static; }
  :root { scroll-padding-top: 0; }
  [data-copy], label { padding-block: 9px; }
  header, main, aside { padding-inline: 14px; }
}
`;
