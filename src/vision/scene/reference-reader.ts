// Decides when the reference is read. Between readings, the floor itself carries the camera.

import { calibrate } from '../calibrate/calibrate';
import {
  type Calibration,
  type CalibrationHints,
  type Dispute,
  isRefusal,
  type Readers,
  type ReferenceRequest,
  type Refusal,
} from '../calibrate/calibration';
import { disputed } from '../calibrate/tape/with-sheet';
import type { Picture } from '../image/picture';

export interface ReferenceBrief {
  /** Tried in turn, until one is in view. */
  readonly requests: readonly ReferenceRequest[];
  readonly hints: CalibrationHints;
  /** Another frame follows at once, so speed matters more than the last word. */
  readonly live: boolean;
}

/** `aiming` has a camera and follows no toys. `resting` follows them, and a reading would add nothing or get in the way. */
export type Activity = 'lost' | 'aiming' | 'following' | 'resting';

/** Seconds between quick readings, which look for markers, and between thorough ones, which look for a tape too. */
const EVERY_S: Record<Activity, { quick: number; thorough: number }> = {
  lost: { quick: 0.15, thorough: 0.7 },
  aiming: { quick: 0.4, thorough: 5 },
  following: { quick: 3, thorough: 15 },
  resting: { quick: Number.POSITIVE_INFINITY, thorough: Number.POSITIVE_INFINITY },
};

export class ReferenceReader {
  private readonly readers: Readers;
  /** Null until the next frame: a reading can take longer than the pause that should follow it. */
  private readS: Record<'quick' | 'thorough', number | null> = {
    quick: Number.NEGATIVE_INFINITY,
    thorough: Number.NEGATIVE_INFINITY,
  };
  /** Why the last thorough reading failed. It knows more of the cause than a quick one does. */
  cause: Refusal | null = null;
  /** It stands until a tape is seen to agree with the sheet, or the players have their say, which starts a new pipeline. */
  private dispute?: Dispute;

  constructor(readers: Readers) {
    this.readers = readers;
  }

  /** Null when no reading is due. `sheets` are those of the last calibration. */
  read(
    picture: Picture,
    timeS: number,
    { requests, hints, live }: ReferenceBrief,
    activity: Activity,
    sheets?: CalibrationHints['sheets'],
  ): Calibration | Refusal | null {
    const isDue = (depth: 'quick' | 'thorough'): boolean => {
      this.readS[depth] ??= timeS;
      return timeS - this.readS[depth] >= EVERY_S[activity][depth];
    };
    const [isQuickDue, isThorough] = [isDue('quick'), isDue('thorough') || !live];
    if (!isQuickDue && !isThorough) return null;
    let reading: Calibration | Refusal | null = null;
    for (const request of requests) {
      if (!reading || (isRefusal(reading) && reading.reason === 'no-reference'))
        reading = calibrate(this.readers, picture, request, { ...hints, sheets, quick: !isThorough });
    }
    this.readS = { quick: null, thorough: isThorough ? null : this.readS.thorough };
    if (isThorough) this.cause = reading && isRefusal(reading) ? reading : null;
    if (!reading || isRefusal(reading)) return reading;
    this.dispute = reading.kind === 'sheet-and-tape' ? undefined : (reading.dispute ?? this.dispute);
    return this.dispute && !reading.dispute ? disputed(reading, this.dispute) : reading;
  }
}
