import type { Errand } from '../../referee/camera/errand';
import type { Lookout } from '../../referee/camera/lookout';
import type { TrackReport } from '../../referee/track/report';
import { calibrate } from '../../vision/calibrate/calibrate';
import {
  type Calibration,
  type CalibrationHints,
  isRefusal,
  type ReferenceRequest,
  type Refusal,
} from '../../vision/calibrate/calibration';
import type { OpenCv } from '../../vision/image/opencv';
import type { Picture } from '../../vision/image/picture';
import { frameOf } from '../../vision/track/frame';
import { PoseTracker } from '../../vision/track/pose/pose-tracker';

export interface Brief {
  /** Tried in turn, until one is in view. */
  readonly requests: readonly ReferenceRequest[];
  readonly hints: CalibrationHints;
  /** Another frame follows at once, so speed matters more than the last word. */
  readonly live: boolean;
  /** From a battle that has its toys followed. */
  readonly errand?: Errand;
}

export interface Seen {
  readonly result: Calibration | Refusal;
  /** Table coordinates start again: nothing seen earlier has a place in them. */
  readonly newFloor: boolean;
  /** The answer to an errand, where there is anything new. */
  readonly report?: TrackReport | null;
}

/** The floor carries a live camera between readings of the reference, which are this far apart. */
const READ_EVERY_MS = 400;
/** Searching for a tape is slow, so a live camera does it this seldom: sooner while there is nothing else to go by. */
const SEARCH_EVERY_MS = { placed: 5000, lost: 700 } as const;
/** After this many good readings in a row that cannot be joined to the old floor, a new one is begun. */
const MOST_STRAY_READINGS = 2;

/** Calibrates frame after frame of one floor, in one set of table coordinates for as long as it can. */
export class Surveyor {
  private readonly cv: OpenCv;
  private keeper = new PoseTracker();
  private last: Calibration | null = null;
  private refusal: Refusal | null = null;
  private strayReadings = 0;
  private readAtMs = Number.NEGATIVE_INFINITY;
  private searchedAtMs = Number.NEGATIVE_INFINITY;

  constructor(cv: OpenCv) {
    this.cv = cv;
  }

  /** Takes up the table coordinates in which `calibration` was made of this picture. */
  resume(picture: Picture, calibration: Calibration): void {
    this.keeper.follow(frameOf(picture), calibration);
    this.last = calibration;
  }

  survey(picture: Picture, brief: Brief, lookout?: Lookout): Seen {
    const isSettled = this.last !== null && this.refusal === null && lookout?.wantsReading() === false;
    const reading = isSettled ? null : this.readIfDue(picture, brief);
    const follow = (): Calibration | Refusal =>
      lookout ? lookout.follow(this.keeper, picture, reading) : this.keeper.follow(frameOf(picture), reading);
    let result = follow();
    if (!isRefusal(result)) this.strayReadings = 0;
    else if (reading && !isRefusal(reading)) this.strayReadings += brief.live ? 1 : MOST_STRAY_READINGS;
    const newFloor = this.strayReadings >= MOST_STRAY_READINGS;
    if (newFloor) {
      this.keeper = new PoseTracker();
      this.strayReadings = 0;
      result = follow();
    }
    if (isRefusal(result)) {
      // The last thorough search knows more of the cause than a quick look does, unless all it knows is "nothing here".
      if (!this.refusal || (this.last && this.refusal.reason === 'no-reference')) this.refusal = result;
      return { result: this.refusal, newFloor };
    }
    this.last = result;
    this.refusal = null;
    return { result, newFloor };
  }

  private readIfDue(picture: Picture, { requests, hints, live }: Brief): Calibration | Refusal | null {
    const placed = this.last !== null && this.refusal === null;
    const now = performance.now();
    const search = !live || now - this.searchedAtMs > SEARCH_EVERY_MS[placed ? 'placed' : 'lost'];
    if (placed && !search && now - this.readAtMs < READ_EVERY_MS) return null;
    const attempt = (request: ReferenceRequest): Calibration | Refusal =>
      calibrate(this.cv, picture, request, { ...hints, sheets: this.last?.sheets, quick: !search });
    let reading = attempt(requests[0]);
    for (const request of requests.slice(1)) {
      if (isRefusal(reading) && reading.reason === 'no-reference') reading = attempt(request);
    }
    this.readAtMs = performance.now();
    if (search) this.searchedAtMs = this.readAtMs;
    if (search && !placed && isRefusal(reading)) this.refusal = reading;
    return reading;
  }
}
