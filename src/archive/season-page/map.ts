import { type Entry, fighterOf, type Sketch, type Spot } from '../../combat/campaign/entry';
import { boxAround } from '../../geometry/polygon';
import { type Album, paintOf } from './album';
import { html, type Markup } from './markup';

// A battle from above, north up, on a frame of a fixed size.

const WIDTH = 400;
const HEIGHT = 240;
const MARGIN = 30;
const TOKEN = 30;
/** A fight in one corner is not blown up to fill the floor. */
const LEAST_SPAN_CM = 100;
const RULERS_CM = [10, 20, 50, 100, 200, 500, 1000];

type Project = (spot: Spot) => Spot;

const tenths = (value: number): number => Math.round(value * 10) / 10;

function frameFor({ terrain, goals, trails }: Sketch): { project: Project; perCm: number } {
  const spots = [...goals, ...terrain.flatMap(({ corners }) => corners), ...trails.flatMap((trail) => trail.spots)];
  const [left, low, right, high] = boxAround(spots.map(([x, y]) => ({ x, y })));
  const perCm = Math.min(
    (WIDTH - 2 * MARGIN) / Math.max(LEAST_SPAN_CM, right - left),
    (HEIGHT - 2 * MARGIN) / (high - low),
  );
  const project: Project = ([x, y]) => [
    tenths(WIDTH / 2 + (x - (left + right) / 2) * perCm),
    tenths(HEIGHT / 2 - (y - (low + high) / 2) * perCm),
  ];
  return { project, perCm };
}

/** Toys end a battle in a heap, so each token steps aside, round a spiral, until it covers no earlier one. */
function spreadOut(spots: readonly Spot[]): Spot[] {
  const taken: Spot[] = [];
  const isFree = ([x, y]: Spot): boolean =>
    taken.every((other) => Math.hypot(x - other[0], y - other[1]) >= 0.9 * TOKEN);
  for (const [x, y] of spots) {
    const tries = Array.from(
      { length: 60 },
      (_, turn): Spot => [tenths(x + turn * Math.cos(turn)), tenths(y + turn * Math.sin(turn))],
    );
    taken.push(tries.find(isFree) ?? [x, y]);
  }
  return taken;
}

const pointsOf = (spots: readonly Spot[]): string => spots.map((spot) => spot.join()).join(' ');

function ruler(perCm: number): Markup {
  const lengthCm = RULERS_CM.findLast((length) => length * perCm <= WIDTH / 4) ?? RULERS_CM[0];
  return html`<g transform="translate(10 ${HEIGHT - 10})"><path class="ruler" d="M0-4V0H${tenths(lengthCm * perCm)}V-4"/><text x="4" y="-4">${lengthCm} cm</text></g>`;
}

export function mapOf(entry: Entry, album: Album): Markup | undefined {
  const { sketch } = entry;
  if (!sketch?.trails.length) return undefined;
  const { project, perCm } = frameFor(sketch);
  const paths = sketch.trails.map(({ spots }) => spots.map(project));
  const ends = spreadOut(paths.map((path) => path[path.length - 1]));
  const ground = sketch.terrain.map(
    ({ kind, corners }) => html`<polygon class="${kind}" points="${pointsOf(corners.map(project))}"/>`,
  );
  const flags = sketch.goals.map((goal) => html`<path class="flag" d="M${project(goal).join()}v-20l14 5-14 5"/>`);
  const trails = sketch.trails.map(({ army }, index) => {
    const [[x, y]] = paths[index];
    return html`<g class="trail ${paintOf(army)}"><polyline points="${pointsOf([...paths[index], ends[index]])}"/><circle cx="${x}" cy="${y}" r="3.5"/></g>`;
  });
  const tokens = sketch.trails.map(({ army, fighter: id, fell }, index) => {
    const fighter = fighterOf(entry, id);
    const ward = entry.mission === 'guard' ? html`<path class="tower" d="M-7 9V-9h4v3h6v-3h4V9z"/>` : undefined;
    const picture = html`<use href="${album.symbolOf(fighter ?? { size: 'figure' })}" x="-12" y="-12" width="24" height="24"/>`;
    return html`<g class="token ${paintOf(army)}" transform="translate(${ends[index].join()})">${fighter && html`<title>${fighter.name}</title>`}<circle r="${TOKEN / 2}"/>${(!fighter && ward) || picture}${fell && html`<path class="cross" d="M5 5l10 10m0-10L5 15"/>`}</g>`;
  });
  return html`<svg class="map" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="A map of where each toy went">${ground}${trails}${tokens}${flags}${ruler(perCm)}</svg>`;
}
