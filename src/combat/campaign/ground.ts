import { boxAround, polygonGap } from '../../geometry/polygon';
import { minBy } from '../../geometry/statistics';
import { cm, floorPoint, type TablePoint, tablePoint, type Vec2 } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import { ahead, bodyAt, boxShape } from '../battle/field';
import type { Setup, Terrain } from '../battle/setup/setup';
import type { Pair } from './camps';
import type { Sketch } from './entry';
import type { StoryScene } from './scene';
import type { Layout } from './starts';

// What a scene puts on the floor besides its units: flags, treasure, hills and islands.

/** The floor that a scene has, with its units' spots. */
export interface Floor {
  readonly layout: Layout;
  readonly radiusCm: number;
  readonly scale: number;
}

/** Further than the three moves of anybody's first activation. */
const RUN_CM = 200;
/** To treasure, a prize or a hill: about one activation. */
const TRIP_CM = 100;
const OBJECT_SPACING_CM = 40;
/** A couple of thick books, and a cushion under a whole army. */
const HILL = { sideCm: 30, heightCm: 8, marginCm: 8 } as const;
/** A doormat. */
const ISLAND_CM = 60;
/** Spots are sought on a grid of this pitch, this far from the middle. */
const GRID_CM = 20;
const GRID_STEPS = 12;
/** Of two spots that are as good, the one nearer the middle needs less floor. */
const PULL_TO_MIDDLE = 0.1;

const gapTo = (spot: Vec2, others: readonly Vec2[]): number =>
  Math.min(...others.map((other) => distance2(spot, other)));

/** The spot with the least cost, given its distances at full scale to the nearest attacker and the nearest defender. */
function bestSpot({ layout, scale }: Floor, costOf: (attackerCm: number, defenderCm: number) => number): TablePoint {
  const steps = Array.from({ length: 2 * GRID_STEPS + 1 }, (_, index) => (index - GRID_STEPS) * GRID_CM * scale);
  const grid = steps.flatMap((x) => steps.map((y) => tablePoint(x, y, 0)));
  const cost = (spot: TablePoint): number =>
    costOf(gapTo(spot, layout.spots[0]) / scale, gapTo(spot, layout.spots[1]) / scale) +
    PULL_TO_MIDDLE * Math.hypot(spot.x, spot.y);
  return minBy(grid, cost) ?? grid[0];
}

/** As far from one side as from the other, and about `awayCm` from both. */
export const evenSpot = (floor: Floor, awayCm = TRIP_CM): TablePoint =>
  bestSpot(
    floor,
    (attacker, defender) => 2 * Math.abs(attacker - defender) + Math.abs(Math.min(attacker, defender) - awayCm),
  );

type GroundMarks = Pick<Setup, 'goals' | 'objects'>;

/** Where a goal belongs, by its army. Undefined leaves it where it is. */
function goalSpot({ mission, attacker }: StoryScene, floor: Floor, army: string | undefined): TablePoint | undefined {
  switch (mission) {
    case 'race':
      return evenSpot(floor, RUN_CM);
    case 'breakthrough':
      return bestSpot(floor, (runner, blocker) => 2 * Math.max(0, RUN_CM - runner) + blocker);
    case 'hold':
      return evenSpot(floor);
    case 'delivery':
    case 'assembly':
      return floor.layout.spots[army === attacker.id ? 0 : 1][0];
    default:
      return undefined;
  }
}

/** The engine lays a mission out between two distant ranks. After any other start it would be won at once, so its marks move. */
export function marksFor(scene: StoryScene, floor: Floor, { goals, objects }: GroundMarks): GroundMarks {
  if (scene.start === 'apart' || scene.start === 'highGround') return { goals, objects };
  const inRow = (index: number): TablePoint =>
    ahead(evenSpot(floor), 0, (index - (objects.length - 1) / 2) * OBJECT_SPACING_CM * floor.scale);
  return {
    goals: goals.map((goal) => ({ ...goal, at: goalSpot(scene, floor, goal.army) ?? goal.at })),
    objects: objects.map((object, index) => ({ ...object, at: inRow(index) })),
  };
}

type GroundPiece = Omit<Terrain, 'id'>;

function pieceUnder(kind: Terrain['kind'], spots: readonly Vec2[], marginCm: number, heightCm: number): GroundPiece {
  const [left, top, right, bottom] = boxAround(spots);
  const shape = boxShape(right - left + 2 * marginCm, bottom - top + 2 * marginCm, heightCm);
  return { kind, body: bodyAt(shape, tablePoint((left + right) / 2, (top + bottom) / 2, 0), 0) };
}

/** The last battle's hills and walls, about the middle of where its units began. One that a unit would straddle is left out. */
function leftStanding({ terrain, trails }: Sketch, { layout, radiusCm }: Floor): GroundPiece[] {
  const [left, top, right, bottom] = boxAround(trails.map(({ spots: [[x, y]] }) => ({ x, y })));
  const spots = [...layout.spots.flat(), layout.spare];
  return terrain
    .filter(({ kind }) => kind !== 'island')
    .map(({ kind, corners, heightCm }) => {
      const footprint = corners.map(([x, y]) => floorPoint(x - (left + right) / 2, y - (top + bottom) / 2));
      return { kind, body: { footprint, baseCm: cm(0), heightCm: cm(heightCm) } };
    })
    .filter(({ body }) => spots.every((spot) => polygonGap([spot], body.footprint) > radiusCm));
}

/** Nobody starts in the lava, and every flag has somewhere to stand. */
function islandsFor(pieces: readonly GroundPiece[], wanted: readonly Vec2[], { scale }: Floor): GroundPiece[] {
  const islands: GroundPiece[] = [];
  for (const spot of wanted) {
    const isDry = [...pieces, ...islands].some(
      ({ kind, body }) => kind !== 'wall' && polygonGap([spot], body.footprint) === 0,
    );
    if (!isDry) islands.push(pieceUnder('island', [spot], (ISLAND_CM * scale) / 2, 0));
  }
  return islands;
}

/** From the middle of each side outwards, so that one island serves a rank. */
const middleFirst = (spots: Pair<TablePoint[]>): TablePoint[] =>
  spots.flatMap((own) => [own[Math.floor(own.length / 2)], ...own]);

export function terrainFor(
  scene: StoryScene,
  floor: Floor,
  flags: readonly Vec2[],
  lastSketch: Sketch | undefined,
): Terrain[] {
  const { layout, radiusCm } = floor;
  const pieces = scene.story === 'sameGround' && lastSketch?.trails.length ? leftStanding(lastSketch, floor) : [];
  if (scene.start === 'highGround') {
    pieces.push(pieceUnder('hill', [...layout.spots[1], layout.spare], radiusCm + HILL.marginCm, HILL.heightCm));
  }
  if (scene.objective === 'highGround' && !pieces.some(({ kind }) => kind === 'hill')) {
    pieces.push(pieceUnder('hill', [evenSpot(floor)], HILL.sideCm / 2, HILL.heightCm));
  }
  if (scene.event === 'lava') {
    const ward = scene.mission === 'escort' ? [layout.spare] : [];
    pieces.push(...islandsFor(pieces, [...middleFirst(layout.spots), ...ward, ...flags, tablePoint(0, 0, 0)], floor));
  }
  return pieces.map((piece, index) => ({ id: `${piece.kind}-${index + 1}`, ...piece }));
}
