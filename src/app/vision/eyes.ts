import type { ImagePoint } from '../../geometry/units';
import { withLook } from '../../referee/battle/looks';
import type { Look } from '../../referee/measure/look';
import { lookAgain } from '../../referee/measure/look-again';
import { sightTap, type TapOptions } from '../../referee/measure/sight-tap';
import type { Sighting } from '../../referee/measure/sighting';
import { watchForIntruders } from '../../referee/watch/detections';
import { Lookout } from '../../referee/watch/lookout';
import { type Calibration, isRefusal, type Refusal, refuse } from '../../vision/calibrate/calibration';
import type { Outliner } from '../../vision/outline/outliner';
import type { OpenCv } from '../../vision/runtime/opencv';
import type { Picture } from '../../vision/runtime/picture';
import { detect } from '../detector/detector';
import { type Brief, type Seen, Surveyor } from './surveyor';

export type Snapshot = Omit<Look, 'outliner'>;

const clockS = (): number => performance.now() / 1000;

const NOTHING_SEEN = refuse('no-reference', 'Show me the sheet or a tape first.');

/** Holds the last picture that could be measured, and answers questions about it. */
export class Eyes {
  private readonly cv: OpenCv;
  private surveyor: Surveyor;
  private readonly outliner: Outliner;
  private readonly lookout: Lookout;
  private look: Look | null = null;

  constructor(cv: OpenCv, outliner: Outliner) {
    this.cv = cv;
    this.surveyor = new Surveyor(cv);
    this.outliner = outliner;
    this.lookout = new Lookout(outliner, clockS, watchForIntruders(detect, clockS));
  }

  /** A `fresh` picture shows another floor than the last one did, or the same floor at another scale. */
  see(picture: Picture, brief: Brief, fresh: boolean): Seen {
    if (fresh) this.surveyor = new Surveyor(this.cv);
    if (brief.errand) this.lookout.take(brief.errand);
    const seen = this.surveyor.survey(picture, brief, brief.errand && this.lookout);
    if (!isRefusal(seen.result)) this.look = { picture, calibration: seen.result, outliner: this.outliner };
    else if (fresh) this.look = null;
    return brief.errand ? { ...seen, report: this.lookout.news() } : seen;
  }

  /** Goes on from a picture that another worker measured. The errand is about that picture. */
  recall(picture: Picture, calibration: Calibration, { errand, ...brief }: Brief): void {
    this.surveyor.resume(picture, calibration);
    this.see(picture, { ...brief, errand: errand && { instructions: [], wantsReport: false } }, false);
    if (errand) this.lookout.take(errand);
  }

  sightTap(tap: ImagePoint, options: TapOptions): Sighting | Refusal {
    const seen = this.look ? sightTap(this.look, tap, options) : NOTHING_SEEN;
    return this.look && !isRefusal(seen) ? withLook(this.look, seen) : seen;
  }

  /** A copy of the picture, for another worker. */
  snapshot(): Snapshot | null {
    if (!this.look) return null;
    const { picture, calibration } = this.look;
    return { picture: { ...picture, data: picture.data.slice() }, calibration };
  }

  /** Null where this view adds nothing. */
  lookAgain(sighting: Sighting): Sighting | null {
    const carved = this.look && lookAgain(this.look, sighting);
    return carved === sighting ? null : carved;
  }
}
