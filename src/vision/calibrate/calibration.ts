import type { CameraEstimate } from '../../geometry/uncertainty';
import type { Cm, ImagePoint, Vec3 } from '../../geometry/units';
import type { OpenCv } from '../image/opencv';
import type { PixelBounds } from './black-bars';
import type { SheetLetter } from './sheet-layout';
import type { TapeReader } from './tape/read/reader';

export type TapeUnit = 'cm' | 'inch';

/** What to take the scale from. `auto` looks for the sheet and for a tape. */
export type ReferenceRequest =
  | { readonly kind: 'auto'; readonly tapeUnit?: TapeUnit }
  | { readonly kind: 'marker'; readonly dictionary: string; readonly id: number; readonly sideCm: Cm }
  | { readonly kind: 'tape'; readonly unit?: TapeUnit }
  | { readonly kind: 'tape-marks'; readonly marks: readonly [ImagePoint, ImagePoint]; readonly lengthCm: Cm }
  | {
      readonly kind: 'rectangle';
      readonly corners: readonly ImagePoint[];
      readonly widthCm: Cm;
      readonly heightCm: Cm;
    };

/** What is known of the focal length before this picture. */
export interface FocalPrior {
  readonly focalPx: number;
  /** The standard deviation of its logarithm: 0.1 is about ± 10%. */
  readonly logDeviation: number;
}

/** Where a page or marker lies in table coordinates: its centre, and its turn from +x towards +y. */
export interface Placement {
  readonly xCm: number;
  readonly yCm: number;
  readonly turnRadians: number;
}

export interface SheetPlacement extends Placement {
  readonly letter: SheetLetter;
  /** The standard deviation of its centre; 0 for the sheet at the origin. */
  readonly deviationCm: number;
}

export interface CalibrationHints {
  readonly focal?: FocalPrior;
  /** Down in camera axes. Its sign is settled from the picture. */
  readonly gravity?: Vec3;
  /** What the sheet's 100 mm ruler really measures, over 100 mm. */
  readonly printScale?: number;
  /** The last calibration's `sheets`. They keep the table's frame while any one of them is in view. */
  readonly sheets?: readonly SheetPlacement[];
  /** For live frames: look for markers in one pass, and for no tape unless the request is for one. */
  readonly quick?: boolean;
  /** The picture comes from a file, so it may have been cropped or zoomed, and `focal` may be stale. */
  readonly isFile?: boolean;
  /** For a file: the part of it that is picture, and no black bar. `calibrate` fills it in. */
  readonly content?: PixelBounds;
  /** The players' word on which to believe where a sheet and a tape disagree. */
  readonly trust?: 'sheet' | 'tape';
}

/** What reads the references: OpenCV for markers, and a network for tapes. */
export interface Readers {
  readonly cv: OpenCv;
  readonly tapes: TapeReader;
}

/** What a tape that disagrees with the sheet leaves behind. It outlasts the frame, since the next ones look for no tape. */
export interface Dispute {
  readonly warning: string;
  /** The tape's scale over the sheet's. It is 1 where the two are not even on one floor. */
  readonly ratio: number;
  /** The print scale that the tape measured. To trust the tape, give it as `printScale`. */
  readonly measuredPrintScale?: number;
}

export interface Calibration extends CameraEstimate {
  readonly kind: 'sheet' | 'marker' | 'rectangle' | 'tape' | 'tape-marks' | 'sheet-and-tape';
  /** The scale that was read, where a tape's ticks were. */
  readonly unit?: TapeUnit;
  /** The page, markers or tape in the picture: drawn for the players, and never taken for toys. */
  readonly regions: readonly (readonly ImagePoint[])[];
  /** Each tick that was read, as a line across the tape. */
  readonly ticks: readonly (readonly [ImagePoint, ImagePoint])[];
  /** Sentences on what is doubtful, such as a sheet and a tape that disagree. */
  readonly warnings: readonly string[];
  readonly dispute?: Dispute;
  /** Every sheet whose place in this frame is known, in view or not. */
  readonly sheets?: readonly SheetPlacement[];
  /** True when none of the hinted sheets is in view, so that positions cannot be compared with earlier ones. */
  readonly newFrame?: boolean;
  /** What this picture alone says of the focal length, for `learnFocal`. Absent when it says nothing. */
  readonly focalReading?: FocalPrior;
}

export type RefusalReason =
  'no-reference' | 'mirrored' | 'too-oblique' | 'too-far' | 'unit-unknown' | 'implausible-size' | 'bad-argument';

export interface Refusal {
  readonly kind: 'refused';
  readonly reason: RefusalReason;
  /** One sentence for a child's grown-up, naming the cause and the cure. It names no command-line flag. */
  readonly advice: string;
}

export const refuse = (reason: RefusalReason, advice: string): Refusal => ({ kind: 'refused', reason, advice });

export const isRefusal = (result: object): result is Refusal => 'kind' in result && result.kind === 'refused';
