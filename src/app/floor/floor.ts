import { type Remote, transfer } from 'comlink';
import type { ImagePoint } from '../../geometry/units';
import type { Hill } from '../../referee/measure/hill';
import type { Sighting, TapOptions } from '../../referee/measure/sighting';
import type { Errand } from '../../referee/watch/errand';
import { type Calibration, isRefusal, type Refusal } from '../../vision/calibrate/calibration';
import { learnFocal, NO_FOCAL_MEMORY } from '../../vision/calibrate/focal-memory';
import { settings } from '../settings';
import { Store } from '../store';
import { VisionBridge } from '../vision/bridge';
import type { Seen } from '../vision/surveyor';
import type { Vision } from '../vision/worker';
import { briefFor, grab, onEachFrame, type Still, type Told } from './source';

export interface FloorState {
  /** The picture on the screen, or null for the live camera. */
  readonly still: Still | null;
  readonly told: Told;
  /** Of the picture on the screen. Both are null until it has been looked at. */
  readonly calibration: Calibration | null;
  readonly refusal: Refusal | null;
  /** Goes up whenever table coordinates start again, as with a new photo: earlier sightings then mean nothing. */
  readonly floorId: number;
}

/** Something that has the live camera follow toys. */
export interface Follower {
  /** False while the scene is so still that a frame can be skipped. */
  isDue(): boolean;
  errand(): Errand;
  hear(seen: Seen): void;
}

/** One blurred frame does not take the overlay away: only this many in a row. */
const MOST_MISSED_FRAMES = 3;

/** The picture of the floor that every screen shares, and the way to ask what is in it. */
class Floor extends Store<FloorState> {
  readonly bridge = new VisionBridge('eyes');
  private readonly scout = new VisionBridge('scout');
  follower: Follower | null = null;
  private video: HTMLVideoElement | null = null;
  private fresh = true;
  private lens: string | undefined;
  private missedFrames = 0;
  /** These go up when the picture on the screen changes, and when the floor in it does: late answers are dropped. */
  private turn = 0;
  private subject = 0;

  constructor() {
    super({ still: null, told: {}, calibration: null, refusal: null, floorId: 0 });
    // A new worker holds no picture, and knows nothing of the old table coordinates.
    let known = 0;
    this.bridge.subscribe(() => {
      const { generation } = this.bridge.state;
      if (generation === known) return;
      known = generation;
      void this.change({}, true);
    });
  }

  /** Calibrates this video's frames until the returned function is called. Frames that come meanwhile are dropped. */
  watch(video: HTMLVideoElement): () => void {
    this.video = video;
    const stop = onEachFrame(video, () => {
      if (this.follower?.isDue() === false) return;
      if (this.bridge.idle && !this.state.still) void this.bridge.run((vision) => this.seeLive(vision, grab(video)));
    });
    return () => {
      stop();
      this.video = null;
      if (!this.state.still) this.change({}, false);
    };
  }

  /** Holds the camera's picture still. False if there is none. */
  async freeze(): Promise<boolean> {
    const still = this.state.still ? null : await grab(this.video);
    if (still) this.change({ still, calibration: this.state.calibration }, false);
    return this.state.still !== null;
  }

  goLive(): void {
    const { still, told } = this.state;
    if (still?.origin === 'camera') this.change({ still: null, told: { tapeUnit: told.tapeUnit } }, false);
    else if (still) this.change({ still: null, told: {} }, true);
  }

  /** Shows a picture file. Where it cannot, the picture on the screen stays, and the answer says why. */
  async open(file: File, origin: 'photo' | 'demo' = 'photo'): Promise<string | null> {
    const photo = await this.bridge.ask(async (vision) => await vision.decodePhoto(file));
    if (!photo) return `${file.name} could not be opened: try again.`;
    if (photo.kind === 'refused') return `${file.name} ${photo.advice}`;
    this.change({ still: { origin, bitmap: photo.bitmap, focal: photo.focal }, told: {} }, true);
    return null;
  }

  /** Measures afresh, by what the players have told or by changed settings. A still picture answers with any refusal. */
  async remeasure(told: Told = this.state.told): Promise<Refusal | null> {
    await this.change({ told }, true);
    return this.state.refusal;
  }

  /** The toy or the spot under a pixel of the picture on the screen now. Null if that picture has gone meanwhile. */
  sightTap(tap: ImagePoint, options: TapOptions = {}): Promise<Sighting | Refusal | null> {
    const tapped = this.state.still ? null : grab(this.video);
    return this.about(async (vision) => {
      const result = tapped ? await this.seeLive(vision, tapped) : (this.state.refusal ?? this.state.calibration);
      return result && (isRefusal(result) ? result : vision.sightTap(tap, options));
    });
  }

  /** Every unit, loose part and piece of terrain in view. Taps and frames are answered meanwhile. */
  async findThings(hills: readonly Hill[] = []): Promise<Sighting[] | null> {
    if (this.scout.state.status === 'failed') this.scout.restart();
    // The picture is taken when the scout is free, so that it is the newest.
    return this.scout.run(async (scout) => {
      const snapshot = await this.about(async (vision) => await vision.snapshot());
      const { floorId } = this.state;
      const found = snapshot && (await scout.findThings(transfer(snapshot, [snapshot.picture.data.buffer]), hills));
      return floorId === this.state.floorId ? found : null;
    });
  }

  /** The toy carved by the present view, or null if that adds nothing. Gate it with `isNewView`. */
  lookAgain(sighting: Sighting): Promise<Sighting | null> {
    return this.about((vision) => vision.lookAgain(sighting));
  }

  private async about<Answer>(question: (vision: Remote<Vision>) => Promise<Answer>): Promise<Answer | null> {
    const { subject } = this;
    const answer = await this.bridge.run(async (vision) => (subject === this.subject ? question(vision) : null));
    return subject === this.subject ? answer : null;
  }

  private change(change: Partial<FloorState>, fresh: boolean): Promise<unknown> {
    this.turn++;
    this.subject += Number(fresh);
    this.fresh ||= fresh;
    this.set({ calibration: null, refusal: null, floorId: this.state.floorId + Number(fresh), ...change });
    return this.seeStill();
  }

  private async seeStill(): Promise<void> {
    const { still } = this.state;
    const { turn } = this;
    if (!still) return;
    await this.bridge.run(async (vision) => {
      // The screen keeps the picture, so the worker gets a copy.
      await this.see(vision, { ...still, bitmap: await createImageBitmap(still.bitmap) }, turn, false);
    });
  }

  private async seeLive(vision: Remote<Vision>, grabbed: Promise<Still | null>): Promise<Calibration | Refusal | null> {
    const { turn } = this;
    const frame = await grabbed;
    return frame && this.see(vision, frame, turn, true);
  }

  private async see(
    vision: Remote<Vision>,
    still: Still,
    turn: number,
    live: boolean,
  ): Promise<Calibration | Refusal | null> {
    if (turn !== this.turn) return null;
    const follower = live ? this.follower : null;
    const brief = { ...briefFor(still, this.state.told, settings.state), live, errand: follower?.errand() };
    const otherLens = !this.fresh && still.lens !== this.lens;
    const fresh = this.fresh || otherLens;
    Object.assign(this, { fresh: false, lens: still.lens });
    const seen = await vision.see(transfer(still.bitmap, [still.bitmap]), brief, fresh);
    const { result, newFloor } = seen;
    if (newFloor || otherLens) this.set({ floorId: this.state.floorId + 1 });
    if (follower === this.follower) follower?.hear(seen);
    if (turn !== this.turn) return result;
    this.missedFrames = isRefusal(result) ? this.missedFrames + 1 : 0;
    if (!isRefusal(result)) {
      this.set({ calibration: result, refusal: null });
      if (still.lens) rememberFocal(still.lens, result);
    } else if (!live || !this.state.calibration || this.missedFrames >= MOST_MISSED_FRAMES) {
      this.set({ calibration: null, refusal: result });
    }
    return result;
  }
}

function rememberFocal(lens: string, calibration: Calibration): void {
  const { focals } = settings.state;
  const known = focals[lens] ?? NO_FOCAL_MEMORY;
  const learned = learnFocal(known, calibration);
  if (learned !== known) settings.set({ focals: { ...focals, [lens]: learned } });
}

export const floor = new Floor();
