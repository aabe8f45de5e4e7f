export const STYLE = `
:root { color-scheme: dark; --page: #10131c; --panel: #181d2b; --edge: #2c3449; --text: #eef1f8; --dim: #a6b0c8;
  --body: #ff7a1a; --other: #62c6ff; --bad: #ff6b81; --good: #5fd6a4; }
* { box-sizing: border-box; margin: 0; }
body { background: var(--page); color: var(--text); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 1120px; margin: auto; padding: clamp(14px, 3vw, 28px); display: grid; gap: 12px; grid-template-columns: minmax(0, 1fr); }
h1 { font-size: clamp(22px, 4vw, 32px); line-height: 1.2; margin: 6px 0; letter-spacing: -0.01em; }
h1::first-letter { text-transform: uppercase; }
h2 { font-size: 18px; margin-top: 12px; }
.origin, section p, figcaption, .key { color: var(--dim); }
.origin { font-size: 14px; }
.origin b { color: var(--bad); text-transform: uppercase; letter-spacing: 0.08em; margin-right: 8px; }
section { display: grid; gap: 6px; }
pre { white-space: pre-wrap; max-height: 12em; overflow: auto; padding: 12px; font-size: 13px; user-select: all; }
figure, pre { background: var(--panel); border: 1px solid var(--edge); border-radius: 10px; }
figure { overflow: hidden; }
figcaption { display: flex; justify-content: space-between; gap: 12px; padding: 7px 12px; font-size: 14px; }
.value, .width { flex: none; font-variant-numeric: tabular-nums; }
.value, .broken figcaption { color: var(--text); font-weight: 600; }
.views, .plots { display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); }
.broken { grid-column: 1 / -1; }
svg { display: block; width: 100%; fill: none; stroke-linecap: round; stroke-linejoin: round; }
svg * { vector-effect: non-scaling-stroke; }

.view svg { height: clamp(160px, min(38vh, 50vw), 340px); background: linear-gradient(#161c30, #252c48); }
.earth { fill: #39425f; }
.ground { stroke: #b4c0e0; stroke-width: 1.5; }
.relief { fill: #b4c0e0; opacity: 0.06; }
.seams { stroke: #b4c0e0; opacity: 0.25; }
[data-prop] { --ink: #d3dbf0; stroke: var(--ink); stroke-width: 2; }
polyline[data-prop] { stroke-width: 3; }
circle[data-prop] { fill: var(--ink); fill-opacity: 0.18; }
[data-prop="can"], [data-prop="ring"], [data-prop="pad"] { --ink: #ffd75e; }
[data-prop="crater"], [data-prop="mud"] { --ink: #b99cff; }
[data-prop="ice"], [data-prop="rim"], [data-prop="loop"] { --ink: #7fe3dc; }
.track { --ink: var(--other); stroke: var(--ink); stroke-width: 2; }
.track.main { --ink: var(--body); }
.ahead { opacity: 0.35; }
.steps { stroke-width: 4.5; }
.body circle { fill: var(--ink); fill-opacity: 0.2; }
svg .dot { stroke-width: 10; }
svg .dot[data-prop="seam"] { stroke-width: 6; }
.breach { --ink: var(--bad); }
svg .breach { stroke: var(--ink); stroke-width: 28; opacity: 0.4; }

.key { display: flex; flex-wrap: wrap; gap: 2px 18px; font-size: 13px; }
figure .key { padding: 6px 12px; }
.key span::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 5px; background: var(--ink); }
.chart { position: relative; }
.chart svg { width: calc(100% - 24px); height: 84px; margin: 0 12px; cursor: ew-resize; touch-action: pan-y; overflow: visible clip; }
.broken svg { height: 150px; }
.chart span { position: absolute; left: 12px; padding: 0 4px; border-radius: 4px; background: #181d2bd0; color: var(--dim); font-size: 12px; pointer-events: none; }
.high { top: 0; }
.low { bottom: 0; }
.allowed { --ink: var(--good); fill: var(--ink); fill-opacity: 0.13; }
.bound { stroke: var(--good); }
.curve { stroke: var(--body); stroke-width: 2; }
.mark, .chart .dot { --ink: var(--bad); stroke: var(--ink); }
.mark { stroke-width: 2; stroke-dasharray: 4 5; }
.now { stroke: var(--text); opacity: 0.6; }

.controls { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0 10px; padding: 4px 0; background: var(--page); }
label { display: flex; align-items: center; gap: 10px; white-space: nowrap; }
.scrub { flex: 6 1 340px; }
.scrub span { min-width: 4.6em; font-variant-numeric: tabular-nums; }
.zoom { flex: 1 1 110px; }
input { flex: 1; width: 0; height: 44px; accent-color: var(--body); }
button { min-width: 64px; height: 44px; padding: 0 10px; border: 1px solid var(--edge); border-radius: 10px; background: var(--panel); color: inherit; font: inherit; cursor: pointer; }
button:hover { border-color: var(--body); }
:focus-visible { outline: 2px solid var(--text); outline-offset: 2px; }
`;
