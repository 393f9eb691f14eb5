// The readings that go with a picture in a bug report. The format is described in docs/measuring.md.
import type { ImagePoint } from '../../geometry/units';
import { type Calibration, isRefusal, type ReferenceRequest, type Refusal } from '../../vision/calibrate/calibration';
import { RULER_CM } from '../../vision/calibrate/sheet-layout';
import type { ReferenceBrief } from '../../vision/scene/reference-reader';
import type { FrameRates } from '../floor/pace';
import type { Check } from './check';

export const PICTURE_NAME = 'picture.png';

export interface Findings extends Pick<ReferenceBrief, 'requests' | 'hints'> {
  readonly result: Calibration | Refusal;
  readonly ends: readonly ImagePoint[];
  readonly check: Check | null;
  readonly rates: FrameRates | null;
  readonly lens: string | null;
  readonly browser: string;
}

const listed = (...numbers: number[]): string => numbers.map((number) => Number(number.toFixed(4))).join(',');
const flat = (points: readonly ImagePoint[]): number[] => points.flatMap(({ x, y }) => [x, y]);

function referenceFlags(request: ReferenceRequest): string[] {
  switch (request.kind) {
    case 'auto':
      return request.tapeUnit ? [`--tape=${request.tapeUnit}`] : [];
    case 'tape':
      return [request.unit ? `--tape=${request.unit}` : '--tape'];
    case 'marker':
      return [`--marker=${request.dictionary}:${request.id}:${listed(10 * request.sideCm)}`];
    case 'tape-marks':
      return [`--tape-marks=${listed(...flat(request.marks), request.lengthCm)}`];
    case 'rectangle':
      return [`--rectangle=${listed(...flat(request.corners), request.widthCm, request.heightCm)}`];
  }
}

/** The players' own markers are tried before the sheet, and a tape's unit matters only where a tape was read. */
function requestUsed({ requests, result }: Findings): ReferenceRequest {
  if (isRefusal(result)) return requests[0];
  if (result.kind.startsWith('sheet')) return { kind: 'auto' };
  return requests.find(({ kind }) => kind === result.kind) ?? requests[requests.length - 1];
}

function argumentsFor(findings: Findings): string[] {
  const { result, hints, ends } = findings;
  const focalPx = isRefusal(result) ? hints.focal?.focalPx : result.camera.focalPx;
  const { gravity, printScale } = hints;
  return [
    'measure',
    PICTURE_NAME,
    ...referenceFlags(requestUsed(findings)),
    ...(focalPx ? [`--focal-px=${listed(focalPx)}`] : []),
    ...(gravity ? [`--gravity=${listed(gravity.x, gravity.y, gravity.z)}`] : []),
    ...(printScale ? [`--ruler-mm=${listed(10 * RULER_CM * printScale)}`] : []),
    ...ends.map(({ x, y }) => `--point=${listed(x, y)}`),
  ];
}

export function readingsOf(findings: Findings): object {
  const { result, check, rates, lens, browser } = findings;
  return {
    format: 'toy-rangefinder-check',
    version: 1,
    arguments: argumentsFor(findings),
    reference: isRefusal(result) ? null : { kind: result.kind, warnings: result.warnings },
    refusal: isRefusal(result) ? { reason: result.reason, advice: result.advice } : null,
    check,
    framesPerSecond: rates,
    lens,
    browser,
  };
}
