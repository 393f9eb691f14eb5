// What the tracker says of each frame. It is all plain data, so that it can cross from a worker.
import type { Cm, TablePoint } from '../../geometry/units';
import type { Calibration, Refusal } from '../../vision/calibrate/calibration';
import type { Sighting } from '../../vision/reconstruct/sighting';

/** `hidden` is under a hand or a box, or lifted away; `last-seen` is out of the picture. Both keep their last place. */
export type Visibility = 'seen' | 'hidden' | 'last-seen';

interface Tracked {
  readonly id: string;
  /** The centre of its footprint, at the height of what it stands on. */
  readonly place: TablePoint;
  /** For `readGap` and the shapes to draw. The same object until the thing is measured again. */
  readonly sighting: Sighting;
  readonly state: Visibility;
}

export interface TrackedUnit extends Tracked {
  /** Degrees from +x towards +y: what it was given, plus each turn that was clear. */
  readonly facingDeg: number;
  readonly toppled: boolean;
  /** While a hand slides or carries it in view: where it is now. `place` changes once it has been let go. */
  readonly carriedTo: TablePoint | null;
}

export interface TrackedPart extends Tracked {
  /** The id of the unit that it came from. */
  readonly from: string;
}

/** "Which unit is this?" It stays until it is answered, or answers itself. */
export interface Question {
  readonly id: string;
  readonly sighting: Sighting;
  /** The units that it may be, the likeliest first. It may also be none of them. */
  readonly units: readonly string[];
}

export type TrackEvent =
  | {
      readonly type: 'unit-moved';
      readonly unit: string;
      readonly from: TablePoint;
      readonly to: TablePoint;
      readonly distanceCm: Cm;
    }
  | { readonly type: 'unit-turned'; readonly unit: string; readonly facingDeg: number }
  | { readonly type: 'unit-toppled' | 'unit-stood-up'; readonly unit: string }
  | { readonly type: 'part-landed' | 'part-moved' | 'part-picked-up'; readonly part: string }
  | { readonly type: 'newcomer'; readonly place: TablePoint }
  | { readonly type: 'question'; readonly question: string };

/** `waiting` is for a clear view: something moves. `no-reference` lasts until the sheet or the tape is first read. */
export type TrackStatus = 'no-reference' | 'lost' | 'waiting' | 'watching';

export interface TrackReport {
  readonly status: TrackStatus;
  /** This frame's camera with its covariance, or advice on how to get one. */
  readonly calibration: Calibration | Refusal;
  readonly units: readonly TrackedUnit[];
  readonly parts: readonly TrackedPart[];
  readonly questions: readonly Question[];
  /** What has happened since the last report. */
  readonly events: readonly TrackEvent[];
}
