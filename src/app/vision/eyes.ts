import type { ImagePoint } from '../../geometry/units';
import { Lookout } from '../../referee/camera/lookout';
import { type Calibration, isRefusal } from '../../vision/calibrate/calibration';
import type { OpenCv } from '../../vision/image/opencv';
import type { Picture } from '../../vision/image/picture';
import { isReference } from '../../vision/reconstruct/kind';
import type { CalibratedPicture } from '../../vision/reconstruct/look';
import type { Run } from '../../vision/reconstruct/projection';
import type { QuickSegmenter } from '../../vision/segment/embedded';
import { watchForIntruders } from '../../vision/track/detect/people';
import { detect } from '../detector/detector';
import { type Brief, type Seen, Surveyor } from './surveyor';

const clockS = (): number => performance.now() / 1000;

/** Holds the last picture that could be measured, and answers questions about it. */
export class Eyes {
  private readonly cv: OpenCv;
  private surveyor: Surveyor;
  private readonly segmenter: QuickSegmenter;
  private readonly lookout: Lookout;
  private look: CalibratedPicture | null = null;

  constructor(cv: OpenCv, segmenter: QuickSegmenter) {
    this.cv = cv;
    this.surveyor = new Surveyor(cv);
    this.segmenter = segmenter;
    this.lookout = new Lookout(segmenter, clockS, watchForIntruders(detect, clockS));
  }

  /** A `fresh` picture shows another floor than the last one did, or the same floor at another scale. */
  see(picture: Picture, brief: Brief, fresh: boolean): Seen {
    if (fresh) this.surveyor = new Surveyor(this.cv);
    if (brief.errand) this.lookout.take(brief.errand);
    const seen = this.surveyor.survey(picture, brief, brief.errand && this.lookout);
    if (!isRefusal(seen.result)) this.look = { picture, calibration: seen.result };
    else if (fresh) this.look = null;
    return brief.errand ? { ...seen, report: this.lookout.news() } : seen;
  }

  /** Goes on from a picture that another worker measured. The errand is about that picture. */
  recall(picture: Picture, calibration: Calibration, { errand, ...brief }: Brief): void {
    this.surveyor.resume(picture, calibration);
    this.see(picture, { ...brief, errand: errand && { instructions: [], wantsReport: false } }, false);
    if (errand) this.lookout.take(errand);
  }

  /** The embedded network's outline under a tap, to show until the segmenter's is ready. Empty on bare floor. */
  firstOutline(tap: ImagePoint): readonly Run[] {
    const outline = this.look && this.segmenter.outline(this.look.picture, tap);
    return this.look && outline && !isReference(outline, this.look.calibration) ? outline.contours : [];
  }

  /** A copy of the picture, for another worker. */
  snapshot(): CalibratedPicture | null {
    if (!this.look) return null;
    const { picture, calibration } = this.look;
    return { picture: { ...picture, data: picture.data.slice() }, calibration };
  }
}
