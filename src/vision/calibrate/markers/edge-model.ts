import { type Camera, project } from '../../../geometry/camera';
import { mean, sum } from '../../../geometry/statistics';
import { type TablePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import type { Placement } from '../calibration';
import { type Extras, productOf, type Term } from '../camera-fit';
import { placer } from '../placement';
import { robustResidual, robustSlope } from '../priors';
import { liftSurprise } from './curl';
import type { Edge, PredictCorner } from './edges';
import type { Target } from './target';

/** A target with the edges that were found on it. */
export interface MeasuredTarget {
  /** Tells its unknowns from other targets'. */
  readonly name: string;
  readonly target: Target;
  readonly edges: readonly Edge[];
  /** The standard deviation of one edge's position. */
  readonly noisePx: number;
}

/** What is unknown about a piece of paper and its picture, besides where it lies. */
interface EdgeProfile {
  /** How far blur moves every edge towards black, and how that varies with the edge's direction and contrast. */
  readonly blurPx: Float64Array;
  readonly liftsCm: Float64Array;
  /** How much longer the print is than it is wide, as a share. */
  readonly stretch: number;
}

/** Neighbouring edges share their errors (compression, ripples in the paper), so each counts for less than it seems. */
const SHARED_ERROR_FACTOR = 2.5;
/** Printers feed paper a little faster or slower than they scan across it. */
const STRETCH_DEVIATION = 0.001;
/** Of a cell: how far blur and ink move all edges, and how that varies with the direction of a shake and with shade. */
const BLUR_DEVIATIONS_CELLS = [0.15, 0.05, 0.05, 0.05];
/** For the slope of an edge's position by its height. */
const TRIAL_LIFT_CM = 1e-6;

const PLACEMENT_PARTS = ['xCm', 'yCm', 'turnRadians'] as const;
const BLUR_PARTS = ['shrinkPx', 'shakeUprightPx', 'shakeSlantedPx', 'shadePx'];

const namesOf = (name: string, parts: readonly string[]): string[] => parts.map((part) => `${name}.${part}`);

function shapeNames({ name, target }: MeasuredTarget): string[] {
  const lifts = Array.from(target.liftsAt({ x: 0, y: 0 }), (_, index) => `liftCm${index}`);
  return namesOf(name, [...BLUR_PARTS, ...lifts, 'stretch']);
}

/** From values in the order of `shapeNames`. */
const shapeFrom = (values: readonly number[]): EdgeProfile => ({
  blurPx: new Float64Array(values.slice(0, BLUR_PARTS.length)),
  liftsCm: new Float64Array(values.slice(BLUR_PARTS.length, -1)),
  stretch: values[values.length - 1],
});

/** The target's shape unknowns, starting from what is `known` and otherwise from flat and sharp. */
export const shapeExtras = (measured: MeasuredTarget, known: Extras): Extras =>
  Object.fromEntries(shapeNames(measured).map((name) => [name, known[name] ?? 0]));

const shapeIn = (measured: MeasuredTarget, extras: Extras): EdgeProfile =>
  shapeFrom(Object.values(shapeExtras(measured, extras)));

export const placementExtras = (name: string, placement: Placement): Extras =>
  Object.fromEntries(PLACEMENT_PARTS.map((part) => [`${name}.${part}`, placement[part]]));

export function placementIn(name: string, extras: Extras): Placement {
  const [xCm, yCm, turnRadians] = namesOf(name, PLACEMENT_PARTS).map((part) => extras[part]);
  return { xCm, yCm, turnRadians };
}

/** Where a point of the paper is on the table, given its `liftsAt`. */
function paperPlacer(
  placement: Placement,
  { liftsCm, stretch }: EdgeProfile,
): (point: Vec2, lifts: Float64Array) => TablePoint {
  const place = placer(placement);
  return (point, lifts) => {
    const { x, y } = place({ x: point.x * (1 - stretch / 2), y: point.y * (1 + stretch / 2) });
    return tablePoint(x, y, productOf(lifts, liftsCm));
  };
}

export function predictor(
  measured: MeasuredTarget,
  camera: Camera,
  placement: Placement,
  extras: Extras,
): PredictCorner {
  const placePaper = paperPlacer(placement, shapeIn(measured, extras));
  return (point) => project(camera, placePaper(point, measured.target.liftsAt(point)));
}

/** An edge, with how far each unit of the shape's lifts and blurs moves it. */
interface Lever {
  readonly edge: Edge;
  readonly lifts: Float64Array;
  readonly blurs: Float64Array;
}

function leversOf({ target, edges }: MeasuredTarget): Lever[] {
  const usualContrast = mean(edges.map(({ contrast }) => contrast));
  return edges.map((edge) => {
    const { x, y } = edge.normal;
    const blurs = Float64Array.of(1, x * x - y * y, 2 * x * y, edge.contrast / usualContrast - 1);
    return { edge, lifts: target.liftsAt(edge.point), blurs };
  });
}

/** An edge as one shape of the paper has it, whatever the camera. */
interface LaidEdge {
  readonly edge: Edge;
  readonly place: TablePoint;
  readonly blurPx: number;
}

function layOut(levers: readonly Lever[], placement: Placement, shape: EdgeProfile): LaidEdge[] {
  const placePaper = paperPlacer(placement, shape);
  return levers.map(({ edge, lifts, blurs }) => ({
    edge,
    place: placePaper(edge.point, lifts),
    blurPx: productOf(blurs, shape.blurPx),
  }));
}

function missOf(camera: Camera, { edge: { pixel, normal }, place, blurPx }: LaidEdge): number {
  const expected = project(camera, place);
  return expected ? (pixel.x - expected.x) * normal.x + (pixel.y - expected.y) * normal.y + blurPx : Number.NaN;
}

/** How many pixels each edge lies from where the fit puts it. */
export const edgeMisses = (measured: MeasuredTarget, camera: Camera, placement: Placement, extras: Extras): number[] =>
  layOut(leversOf(measured), placement, shapeIn(measured, extras)).map((laid) => missOf(camera, laid));

/** Edges are pooled in squares this many centimetres wide: about a dent in a crumpled page. */
const PATCH_CM = 4.5;
/** Over a patch of flat paper, the edges' mean miss is at most this many of its own standard errors. */
const FLAT_SIGMAS = 1.5;

/** How many times more than noise the misses agree within each patch of paper, as they do on a crumpled page. At least 1. */
export function crumplingOf(measured: MeasuredTarget, camera: Camera, placement: Placement, extras: Extras): number {
  const misses = edgeMisses(measured, camera, placement, extras);
  const patches = new Map<string, number[]>();
  measured.edges.forEach(({ point, normal }, index) => {
    const axis = Math.abs(normal.x) > Math.abs(normal.y) ? 'x' : 'y';
    const key = `${Math.floor(point.x / PATCH_CM)} ${Math.floor(point.y / PATCH_CM)} ${axis}`;
    patches.set(key, [...(patches.get(key) ?? []), (Math.sign(normal[axis]) * misses[index]) / measured.noisePx]);
  });
  return Math.max(1, Math.sqrt(mean([...patches.values()].map((own) => sum(own) ** 2 / own.length))) / FLAT_SIGMAS);
}

function shapePrior(measured: MeasuredTarget): Term {
  const { cellPx } = measured.edges[0];
  return {
    uses: shapeNames(measured),
    residuals(_, values) {
      const { blurPx, liftsCm, stretch } = shapeFrom(values);
      const blurs = blurPx.map((part, index) => part / (BLUR_DEVIATIONS_CELLS[index] * cellPx));
      return [...blurs, ...liftsCm.map(liftSurprise), robustResidual(stretch / STRETCH_DEVIATION)];
    },
  };
}

/** The columns of a matrix whose rows have each been multiplied by a factor. */
function scaledColumns(rows: readonly Float64Array[], factors: readonly number[]): Float64Array[] {
  return Array.from(rows[0], (_, column) => {
    const scaled = new Float64Array(factors);
    for (let row = 0; row < scaled.length; row++) scaled[row] *= rows[row][column];
    return scaled;
  });
}

function edgeEvidence(measured: MeasuredTarget, fixedAt?: Placement): Term {
  const { name, noisePx } = measured;
  const levers = leversOf(measured);
  const blurRows = levers.map(({ blurs }) => blurs);
  const liftRows = levers.map(({ lifts }) => lifts);
  const names = shapeNames(measured);
  // The fit tries a dozen cameras with each list of values.
  let last: { readonly values: readonly number[]; readonly edges: readonly LaidEdge[] } | undefined;
  const missesAt = (camera: Camera, values: readonly number[]): number[] => {
    if (last?.values !== values) {
      const [xCm, yCm, turnRadians] = values.slice(names.length);
      const shape = shapeFrom(values.slice(0, names.length));
      last = { values, edges: layOut(levers, fixedAt ?? { xCm, yCm, turnRadians }, shape) };
    }
    return last.edges.map((laid) => missOf(camera, laid));
  };
  return {
    uses: fixedAt ? names : [...names, ...namesOf(name, PLACEMENT_PARTS)],
    residuals: (camera, values) =>
      missesAt(camera, values).map((miss) => robustResidual(miss / noisePx) / SHARED_ERROR_FACTOR),
    // Lowering the camera is lifting the paper, so one trial gives the slopes by every lift.
    slopes(camera, values) {
      const { x, y, z } = camera.position;
      const misses = missesAt(camera, values);
      const lifted = missesAt({ ...camera, position: tablePoint(x, y, z - TRIAL_LIFT_CM) }, values);
      const perPx = misses.map((miss) => robustSlope(miss / noisePx) / noisePx / SHARED_ERROR_FACTOR);
      const perCm = misses.map((miss, index) => (perPx[index] * (lifted[index] - miss)) / TRIAL_LIFT_CM);
      return [...scaledColumns(blurRows, perPx), ...scaledColumns(liftRows, perCm)];
    },
  };
}

/** A target's evidence. Unless it is `fixedAt` a place, its placement is among the unknowns. */
export const edgeTerms = (measured: MeasuredTarget, fixedAt?: Placement): Term[] => [
  edgeEvidence(measured, fixedAt),
  shapePrior(measured),
];
