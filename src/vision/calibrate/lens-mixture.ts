// A file may have been cropped or zoomed, or taken through another lens than its EXIF says. Each story is fitted, and
// weighed by its evidence (Laplace's approximation). Where the reference cannot tell them apart, the covariance holds all.

import type { PictureSize } from '../../geometry/camera';
import { maxBy, sum } from '../../geometry/statistics';
import { tablePoint } from '../../geometry/units';
import type { CalibrationHints } from './calibration';
import { type CameraFit, type FitProblem, fitCamera, type Term } from './camera-fit';
import { type LensPrior, lensPriorFor, lensTerm, sizeOfBox, usualFocal } from './lens-prior';
import { stepAbout } from './pivot-step';

/** A fit, with the terms that it solved, so that more evidence can be joined to it. */
export interface Solution extends CameraFit {
  readonly terms: readonly Term[];
}

export function solve(problem: FitProblem): Solution | null {
  const fit = fitCamera(problem);
  return fit && { ...fit, terms: problem.terms };
}

interface Hypothesis {
  readonly prior: LensPrior;
  /** Against the whole frame of the expected lens. */
  readonly odds: number;
}

/** From an ultra-wide that the phone has straightened to a threefold zoom. */
const OTHER_ZOOM = { logDeviation: 0.45, odds: 0.2 } as const;
/** A wide lens whose barrel distortion was left in. */
const WIDE_LENS = { zoom: 0.85, logDeviation: 0.25, k1: -0.1, k1Deviation: 0.06, odds: 0.1 } as const;
/** A crop keeps about two thirds of the frame, anywhere in it. One of a shape that no camera gives is all but certain. */
const CROP = { zoom: 1.35, logDeviation: 0.3, shiftDeviation: 0.14, odds: 0.05, oddsIfMisshapen: 10 } as const;
const FRAME_SHAPES = [4 / 3, 3 / 2, 16 / 9, 20 / 9];
/** Shapes within 1% are the same but for rounding. */
const SHAPE_TOLERANCE = 0.01;

export const shapeOf = ({ width, height }: PictureSize): number => Math.max(width / height, height / width);
export const isSameShape = (first: number, second: number): boolean => Math.abs(first / second - 1) < SHAPE_TOLERANCE;

function otherLenses(whole: LensPrior, content: PictureSize, size: PictureSize): Hypothesis[] {
  const { focalPx } = usualFocal(content);
  const isFrame = FRAME_SHAPES.some((shape) => isSameShape(shape, shapeOf(content)));
  const contentShare = Math.max(content.width, content.height) / Math.max(size.width, size.height);
  const shiftDeviation = CROP.shiftDeviation * contentShare;
  const { zoom, odds, ...wide } = WIDE_LENS;
  return [
    { prior: { ...whole, focalPx, logDeviation: OTHER_ZOOM.logDeviation }, odds: OTHER_ZOOM.odds },
    { prior: { ...whole, ...wide, focalPx: zoom * focalPx }, odds },
    {
      prior: { ...whole, focalPx: CROP.zoom * focalPx, logDeviation: CROP.logDeviation, shiftDeviation },
      odds: isFrame ? CROP.odds : CROP.oddsIfMisshapen,
    },
  ];
}

/** Few floors are photographed through a telephoto, so EXIF that names one is likelier to be stale. */
const RECORDED_FOCAL = { logDeviation: 0.35, leastOdds: 0.05 } as const;

const oddsOfWhole = ({ focalPx }: LensPrior, content: PictureSize): number =>
  Math.max(
    RECORDED_FOCAL.leastOdds,
    Math.exp(-((Math.log(focalPx / usualFocal(content).focalPx) / RECORDED_FOCAL.logDeviation) ** 2) / 2),
  );

const logEvidence = ({ cost, logDeterminant }: CameraFit, { prior, odds }: Hypothesis): number =>
  Math.log(odds / (prior.logDeviation * prior.k1Deviation * prior.shiftDeviation ** 2)) - (cost + logDeterminant) / 2;

/** The likeliest story's fit, with the mixture's covariance about it. A live frame has only the one story. */
export function overLenses<Fit extends Solution>(fit: Fit, hints: CalibrationHints): Fit {
  if (!hints.content) return fit;
  const whole = lensPriorFor(fit.camera, hints);
  const evidence = fit.terms.filter(({ isLensPrior }) => !isLensPrior);
  const stories = [
    {
      own: fit as Solution,
      logWeight: logEvidence(fit, { prior: whole, odds: oddsOfWhole(whole, sizeOfBox(hints.content)) }),
    },
    ...otherLenses(whole, sizeOfBox(hints.content), fit.camera).flatMap((hypothesis) => {
      const own = solve({ ...fit, terms: [...evidence, lensTerm(hypothesis.prior)] });
      return own ? [{ own, logWeight: logEvidence(own, hypothesis) }] : [];
    }),
  ].filter(({ logWeight }) => Number.isFinite(logWeight));
  const best = maxBy(stories, ({ logWeight }) => logWeight);
  if (!best) return fit;
  const weights = stories.map(({ logWeight }) => Math.exp(logWeight - best.logWeight));
  const steps = stories.map(({ own }) => stepAbout(tablePoint(0, 0, 0), best.own.camera, own.camera));
  const momentOf = (row: number, column: number): number =>
    sum(
      stories.map(({ own }, at) => weights[at] * (own.covariance[row][column] + steps[at][row] * steps[at][column])),
    ) / sum(weights);
  return {
    ...fit,
    ...best.own,
    covariance: fit.covariance.map((values, row) => values.map((_, column) => momentOf(row, column))),
  };
}
