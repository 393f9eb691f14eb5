// The tracker, as a battle uses it: it takes instructions, and speaks only when something has changed.
import { isInView, project } from '../../geometry/camera';
import type { Box } from '../../geometry/units';
import { type Calibration, isRefusal, type Refusal } from '../../vision/calibrate/calibration';
import type { Picture } from '../../vision/image/picture';
import type { QuickSegmenter } from '../../vision/segment/embedded';
import type { PoseTracker } from '../../vision/track/pose/pose-tracker';
import type { TrackReport } from '../track/report';
import { Tracker } from '../track/tracker';
import type { Errand, Instruction } from './errand';

/** Boxes round the people and pets in a picture. `last` is the report of the frame before. */
export type Intruders = (picture: Picture, last: TrackReport) => readonly Box[];

/** A slow phone's frames count as no more than this many seconds apart, so that a hand seen twice is not taken to rest. */
const LONGEST_STEP_S = 0.2;

/** All in a report that a battle acts on, as values that stay identical while nothing happens. */
const gistOf = ({ status, units, parts, questions }: TrackReport): unknown[] => [
  status,
  ...units.flatMap((unit) => [unit.id, unit.sighting, unit.state, unit.facingDeg, unit.toppled, unit.carriedTo]),
  ...parts.flatMap(({ id, sighting, state }) => [id, sighting, state]),
  ...questions.flatMap(({ id, units: candidates }) => [id, ...candidates]),
];

function obey(tracker: Tracker, instruction: Instruction, calibration: Calibration | Refusal): unknown {
  switch (instruction.type) {
    case 'follow': {
      const { unit, sighting, size, facingDeg } = instruction;
      return tracker.addUnit(unit, sighting, { size, facingDeg });
    }
    case 'face':
      return tracker.face(instruction.unit, instruction.facingDeg);
    case 'forget':
      return tracker.forget(instruction.id);
    case 'expect-part':
      return tracker.expectPart(instruction.unit);
    case 'answer':
      return tracker.answer(instruction.question, instruction.unit);
    case 'hills':
      return Object.assign(tracker, { hills: instruction.hills });
    case 'part-is-here': {
      const camera = isRefusal(calibration) ? null : calibration.camera;
      const pixel = camera && project(camera, instruction.place);
      return pixel && isInView(camera, pixel) && tracker.partIsHere(instruction.part, instruction.from, pixel);
    }
  }
}

export class Lookout {
  private readonly segmenter: QuickSegmenter;
  private readonly clockS: () => number;
  private readonly intruders: Intruders;
  private post: { readonly keeper: PoseTracker; readonly tracker: Tracker } | null = null;
  private last: TrackReport | null = null;
  private told: unknown[] = [];
  private lastFrame = { clockS: 0, timeS: 0 };

  constructor(segmenter: QuickSegmenter, clockS: () => number, intruders: Intruders = () => []) {
    this.segmenter = segmenter;
    this.clockS = clockS;
    this.intruders = intruders;
  }

  /** Instructions are about the last picture, so they come before the next. */
  take({ instructions, wantsReport }: Errand): void {
    const { post, last } = this;
    if (wantsReport) this.told = [];
    if (post && last) for (const instruction of instructions) obey(post.tracker, instruction, last.calibration);
  }

  wantsReading(): boolean {
    return this.post?.tracker.wantsReading(this.timeS()) ?? true;
  }

  /** Stands in for `keeper.follow`. Another keeper means other table coordinates, so tracking starts afresh. */
  follow(keeper: PoseTracker, picture: Picture, reading: Calibration | Refusal | null): Calibration | Refusal {
    if (this.post?.keeper !== keeper) {
      this.post = { keeper, tracker: new Tracker(this.segmenter, keeper) };
      this.last = null;
    }
    const ignore = this.last ? this.intruders(picture, this.last) : [];
    this.lastFrame = { timeS: this.timeS(), clockS: this.clockS() };
    this.last = this.post.tracker.see(picture, this.lastFrame.timeS, { reading, ignore });
    return this.last.calibration;
  }

  /** The last frame's report, or null if it says nothing new: a report holds every outline, and is costly to copy. */
  news(): TrackReport | null {
    if (!this.last) return null;
    const gist = gistOf(this.last);
    const isOld = gist.length === this.told.length && gist.every((value, index) => value === this.told[index]);
    this.told = gist;
    return isOld && this.last.events.length === 0 ? null : this.last;
  }

  private timeS(): number {
    return this.lastFrame.timeS + Math.min(LONGEST_STEP_S, this.clockS() - this.lastFrame.clockS);
  }
}
