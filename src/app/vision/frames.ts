// Runs in the frame worker: the scene's pipeline, and a tap's first outline.

import type { ImagePoint } from '../../geometry/units';
import type { Calibration, Readers } from '../../vision/calibrate/calibration';
import type { Picture } from '../../vision/image/picture';
import { isReference } from '../../vision/reconstruct/kind';
import type { Run } from '../../vision/reconstruct/projection';
import type { SceneCommand } from '../../vision/scene/commands';
import { type FrameInput, ScenePipeline, type SceneUpdate } from '../../vision/scene/pipeline';
import type { QuickSegmenter } from '../../vision/segment/embedded';
import { peopleFinder } from '../../vision/track/detect/people';
import { frameScaleOf } from '../../vision/track/frame';
import type { Scene } from '../../vision/track/objects/scene';
import { detect } from '../detector/detector';
import { release } from './release';

export interface FrameRequest extends Omit<FrameInput, 'picture'> {
  /** They are about earlier pictures, so they are applied first. */
  readonly commands: readonly SceneCommand[];
  /** The picture shows another floor than the last one did, or the same floor at another scale. */
  readonly isFresh: boolean;
  /** The calibration that a dead worker made of this same picture, to go on in its table coordinates. */
  readonly resume?: Calibration;
}

export interface FrameAnswer extends SceneUpdate {
  /** Only if this frame changed it: a scene holds every outline, and is costly to copy. */
  readonly scene: Scene | null;
}

export class Frames {
  private readonly segmenter: QuickSegmenter;
  private readonly begin: () => ScenePipeline;
  private pipeline: ScenePipeline;

  constructor(readers: Readers, segmenter: QuickSegmenter) {
    const findPeople = peopleFinder(detect, () => performance.now() / 1000);
    this.segmenter = segmenter;
    this.begin = () => new ScenePipeline(readers, { segmenter, findPeople });
    this.pipeline = this.begin();
  }

  see(picture: Picture, { commands, isFresh, resume, ...input }: FrameRequest): FrameAnswer {
    if (isFresh) this.pipeline = this.begin();
    const { pipeline } = this;
    if (resume) pipeline.resume(picture, resume);
    pipeline.command(commands);
    const before = pipeline.scene;
    const earlier = pipeline.shown?.picture;
    const update = pipeline.update({ ...input, picture });
    const spent = pipeline.shown?.picture === picture ? earlier : picture;
    // A small picture is not shrunk, so keyframes share its pixels.
    if (spent && frameScaleOf(spent) > 1) release(spent.data);
    return { ...update, scene: pipeline.scene === before ? null : pipeline.scene };
  }

  /** The embedded network's outline under a tap, to show until the segmenter's is ready. Empty on bare floor. */
  firstOutline(tap: ImagePoint): readonly Run[] {
    const { shown } = this.pipeline;
    const outline = shown && this.segmenter.outline(shown.picture, tap);
    return shown && outline && !isReference(outline, shown.calibration) ? outline.contours : [];
  }

  /** A copy of the last picture that could be measured, for the detection worker. */
  snapshot(): ScenePipeline['shown'] {
    const { shown } = this.pipeline;
    this.pipeline.hold();
    return shown && { ...shown, picture: { ...shown.picture, data: shown.picture.data.slice() } };
  }
}
