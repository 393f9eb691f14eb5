import { html } from './markup';

/** The app's paints, always by day, since the page is made to be printed. */
export const STYLE = html`<style>
:root { --ink: #26224d; --cream: #fff4dc; --white: #fff; --yellow: #ffc933; --grey: #c9c6d8; --quiet: #5f5a85;
  background: var(--cream); color: var(--ink); color-scheme: only light; overflow-wrap: anywhere;
  font: 16px/1.4 ui-rounded, "Trebuchet MS", system-ui, sans-serif; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
* { box-sizing: border-box; margin: 0; }
body { max-width: 52rem; margin: auto; padding: 1rem; }
bdi, [dir] { unicode-bidi: plaintext; }
ul { padding: 0; list-style: none; }
h1, h2, h3, h4 { line-height: 1.15; break-after: avoid; }
.red { --paint: #ff7a6b; } .blue { --paint: #4cc3ff; } .green { --paint: #5fdc8b; } .gold { --paint: #ffc933; } .unpainted { --paint: #c49bff; }
.symbols { position: absolute; width: 0; height: 0; }
.season + .season { margin-top: 4rem; break-before: page; }
.cover { padding: 1.5rem 1rem; border: 3px solid; border-radius: 1.2rem; background: var(--yellow); text-align: center; }
.cover h1 { margin: .2rem 0 .4rem; font-size: 2.4rem; }
.cover .cast { justify-content: center; margin-top: 1rem; }
.cover .cast li { width: 6rem; }
.cover .portrait { width: 5.4rem; height: 5.4rem; }
.score { margin-top: .4rem; font-weight: bold; }
.when { color: var(--quiet); font-size: .8rem; font-weight: bold; letter-spacing: .06em; text-transform: uppercase; }
.cover .when { color: inherit; }
h2 { width: fit-content; margin: 1.6rem 0 .8rem; padding: .3rem 1.2rem; border-radius: .3rem; background: var(--ink); color: var(--cream); rotate: -1.5deg; }
article { margin-top: 1rem; padding: 1rem; border: 2.5px solid; border-radius: 1rem; background: var(--white); box-decoration-break: clone; }
h3 { font-size: 1.5rem; }
.outcome { font-weight: bold; }
.sides, .tale, .awards, .scraps { display: flex; flex-wrap: wrap; gap: .8rem; margin-top: .7rem; }
.side { flex: 1 1 14rem; }
h4 { margin-bottom: .5rem; padding: .15rem .6rem; border-radius: .5rem; background: var(--paint); }
.cast { display: flex; flex-wrap: wrap; gap: .4rem; }
.cast li { width: 5rem; font-size: .75rem; font-weight: bold; line-height: 1.15; text-align: center; }
.cast small { display: block; color: var(--quiet); font-size: .68rem; font-weight: normal; }
.cover small { color: inherit; }
.portrait { display: block; width: 3.8rem; height: 3.8rem; margin: 0 auto .25rem; padding: .2rem; border: 2px solid var(--ink); border-radius: .6rem; background: var(--cream); color: var(--paint); rotate: -3deg; }
.cast li:nth-child(even) .portrait { rotate: 3deg; }
.fell .portrait { border-style: dashed; background: var(--grey); }
.tale { align-items: flex-start; }
.tale > * { flex: 1 1 17rem; min-width: 0; }
.story, .note, figcaption { white-space: pre-line; }
.awards { gap: .5rem; }
.moment, .honor, .retired { flex: 1 1 13rem; padding: .35rem .6rem; border-radius: .5rem; background: #ffeaa8; font-size: .9rem; }
.honor { background: #d3f6df; } .retired { background: #e8e6f1; }
.awards strong { display: block; font-size: .72rem; letter-spacing: .06em; text-transform: uppercase; }
.map { border: 2px solid var(--ink); border-radius: .7rem; background: var(--cream); stroke-linecap: round; stroke-linejoin: round; }
.map polygon, .flag, .tower, .map circle { stroke: var(--ink); stroke-width: 1.5; }
.hill { fill: #b9e8a6; } .wall, .tower { fill: var(--grey); } .island { fill: #e3cdfd; } .flag { fill: var(--yellow); }
.trail polyline { fill: none; stroke: var(--paint); stroke-width: 3; stroke-dasharray: 1 6; }
.trail.red polyline, .trail.green polyline { stroke-dasharray: 8 6; }
.trail circle { fill: var(--paint); }
.token { color: var(--paint); }
.token circle { fill: var(--white); stroke: var(--paint); stroke-width: 3.5; }
.cross, .ruler { fill: none; stroke: var(--ink); stroke-width: 3.5; } .ruler { stroke-width: 1.5; }
.map text { fill: var(--ink); font-size: 10px; }
.scraps { align-items: flex-start; }
.photo, .note { max-width: min(100%, 20rem); padding: .5rem; border: 1px solid var(--grey); rotate: -1deg; }
.scraps > :nth-child(even) { rotate: 1deg; }
.photo { width: min-content; }
.photo img { display: block; max-width: min(19rem, 70vw); max-height: 16rem; }
.note { padding: .7rem; background: #fff7b8; }
.note, figcaption { font-style: italic; }
footer { margin: 1.5rem 0 .5rem; color: var(--quiet); font-size: .8rem; text-align: center; }
.whole, .cast li, .photo, .note { break-inside: avoid; }
@page { margin: 12mm; }
@media print { :root { background: none; font-size: 13px; } body { max-width: none; padding: 2px; } h2 { rotate: none; } }
</style>`;
