import { type Camera, project } from '../../../geometry/camera';
import { type ImagePoint, tablePoint, type Vec2 } from '../../../geometry/units';
import type { Placement } from '../calibration';
import type { Extras, Term } from '../camera-fit';
import { forgiving } from '../priors';
import { liftSurprise } from './curl';
import type { Edge, Predict } from './edges';
import { placer, type Target } from './target';

/** A target with the edges that were found on it. */
export interface MeasuredTarget {
  /** Tells its unknowns from other targets'. */
  readonly name: string;
  readonly target: Target;
  readonly edges: readonly Edge[];
  /** The standard deviation of one edge's position. */
  readonly noisePx: number;
}

/** Neighbouring edges share their errors (compression, ripples in the paper), so each counts for less than it seems. */
const SHARED_ERROR_FACTOR = 1.5;
/** Printers feed paper a little faster or slower than they scan across it. */
const STRETCH_DEVIATION = 0.001;
/** Of a cell: how far blur and ink move every edge towards black or white. */
const SHRINK_DEVIATION_CELLS = 0.15;
/** A shaken camera blurs more in one direction than across it. */
const SHAKE_DEVIATION_CELLS = 0.05;

const PLACEMENT_PARTS = ['xCm', 'yCm', 'turnRadians'] as const;
const BLUR_PARTS = ['shrinkPx', 'shakeUprightPx', 'shakeSlantedPx'];

const namesOf = (name: string, parts: readonly string[]): string[] => parts.map((part) => `${name}.${part}`);

/** The unknowns of the paper and its picture, in the order blur, stretch, lifts. All start at 0. */
const shapeNames = ({ name, target }: MeasuredTarget): string[] =>
  namesOf(name, [...BLUR_PARTS, 'stretch', ...target.liftsAt({ x: 0, y: 0 }).map((_, index) => `liftCm${index}`)]);

const shapeIn = (measured: MeasuredTarget, extras: Extras): number[] =>
  shapeNames(measured).map((name) => extras[name] ?? 0);

export const shapeExtras = (measured: MeasuredTarget, known: Extras): Extras =>
  Object.fromEntries(shapeNames(measured).map((name) => [name, known[name] ?? 0]));

export const placementExtras = (name: string, placement: Placement): Extras =>
  Object.fromEntries(PLACEMENT_PARTS.map((part) => [`${name}.${part}`, placement[part]]));

export function placementIn(name: string, extras: Extras): Placement {
  const [xCm, yCm, turnRadians] = namesOf(name, PLACEMENT_PARTS).map((part) => extras[part]);
  return { xCm, yCm, turnRadians };
}

type ProjectPaper = (point: Vec2, lifts: readonly number[]) => ImagePoint | null;

function paperProjector(camera: Camera, placement: Placement, shape: readonly number[]): ProjectPaper {
  const place = placer(placement);
  const [stretch, ...rimsCm] = shape.slice(BLUR_PARTS.length);
  return (point, lifts) => {
    let heightCm = 0;
    for (let rim = 0; rim < lifts.length; rim++) heightCm += lifts[rim] * rimsCm[rim];
    const { x, y } = place({ x: point.x * (1 - stretch / 2), y: point.y * (1 + stretch / 2) });
    return project(camera, tablePoint(x, y, heightCm));
  };
}

export function predictor(measured: MeasuredTarget, camera: Camera, placement: Placement, extras: Extras): Predict {
  const projectPaper = paperProjector(camera, placement, shapeIn(measured, extras));
  return (point) => projectPaper(point, measured.target.liftsAt(point));
}

type Misses = (camera: Camera, placement: Placement, shape: readonly number[]) => number[];

function missesOf({ target, edges }: MeasuredTarget): Misses {
  const lifts = edges.map(({ point }) => target.liftsAt(point));
  return (camera, placement, shape) => {
    const projectPaper = paperProjector(camera, placement, shape);
    const [shrinkPx, uprightPx, slantedPx] = shape;
    return edges.map(({ point, pixel, normal: { x, y } }, index) => {
      const expected = projectPaper(point, lifts[index]);
      const blurPx = shrinkPx + uprightPx * (x * x - y * y) + slantedPx * 2 * x * y;
      return expected ? (pixel.x - expected.x) * x + (pixel.y - expected.y) * y + blurPx : Number.NaN;
    });
  };
}

/** How many pixels each edge lies from where the fit puts it. */
export const edgeMisses = (measured: MeasuredTarget, camera: Camera, placement: Placement, extras: Extras): number[] =>
  missesOf(measured)(camera, placement, shapeIn(measured, extras));

function shapePrior(measured: MeasuredTarget): Term {
  const { cellPx } = measured.edges[0];
  return {
    uses: shapeNames(measured),
    residuals: (_, [shrinkPx, uprightPx, slantedPx, stretch, ...rimsCm]) => [
      shrinkPx / (SHRINK_DEVIATION_CELLS * cellPx),
      uprightPx / (SHAKE_DEVIATION_CELLS * cellPx),
      slantedPx / (SHAKE_DEVIATION_CELLS * cellPx),
      forgiving(stretch / STRETCH_DEVIATION),
      ...rimsCm.map(liftSurprise),
    ],
  };
}

/** A target's evidence. Unless it is `fixedAt` a place, its placement is among the unknowns. */
export function edgeTerms(measured: MeasuredTarget, fixedAt?: Placement): Term[] {
  const misses = missesOf(measured);
  const shape = shapeNames(measured);
  const evidence: Term = {
    uses: fixedAt ? shape : [...shape, ...namesOf(measured.name, PLACEMENT_PARTS)],
    residuals(camera, values) {
      const [xCm, yCm, turnRadians] = values.slice(shape.length);
      return misses(camera, fixedAt ?? { xCm, yCm, turnRadians }, values).map(
        (missPx) => forgiving(missPx / measured.noisePx) / SHARED_ERROR_FACTOR,
      );
    },
  };
  return [evidence, shapePrior(measured)];
}
