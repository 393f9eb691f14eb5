import { type Remote, transfer } from 'comlink';
import type { ImagePoint } from '../../geometry/units';
import { distance3 } from '../../geometry/vector';
import type { SeenToy } from '../../referee/battle/looks';
import { type Calibration, isRefusal, type Refusal, refuse } from '../../vision/calibrate/calibration';
import { learnFocal, NO_FOCAL_MEMORY } from '../../vision/calibrate/focal-memory';
import type { Run } from '../../vision/reconstruct/projection';
import type { TapOptions } from '../../vision/reconstruct/sight-tap';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { SceneStatus } from '../../vision/scene/pipeline';
import { objectWithId } from '../../vision/track/objects/scene';
import { settings } from '../settings';
import { Store } from '../store';
import { PATIENCE_S, VisionBridge } from '../vision/bridge';
import { DetectionWorker, type Subject } from '../vision/detection-worker';
import type { FrameAnswer, FrameRequest } from '../vision/frames';
import type { Vision } from '../vision/worker';
import { Checkpoint } from './checkpoint';
import { Pace } from './pace';
import { scene } from './scene-store';
import { briefFor, grab, onEachFrame, type Still, type Told } from './source';

interface FloorState {
  /** The picture on the screen, or null for the live camera. */
  readonly still: Still | null;
  readonly told: Told;
  /** Of the picture on the screen. Both are null until it has been looked at. */
  readonly calibration: Calibration | null;
  readonly refusal: Refusal | null;
  /** Of the last live frame in which the scene's toys were followed. Null while they are not. */
  readonly following: SceneStatus | null;
  /** Goes up whenever table coordinates start again, as with a new photo: earlier sightings then mean nothing. */
  readonly floorId: number;
  /** The rough outline of the toy that was just tapped, until its final one is ready. */
  readonly firstOutline: readonly Run[];
}

/** One blurred frame does not take the overlay away: only this many in a row. */
const MOST_MISSED_FRAMES = 3;

/** Once nothing has stirred for this long, a frame is looked at only this often: a hand takes longer to reach a toy. */
const CALM_AFTER_MS = 2000;
const CALM_FRAME_MS = 300;

export type Shown = { picture: Subject; calibration: Calibration; timeS: number };

const TAP_LOST = refuse('no-reference', 'I blinked and missed that: tap again.');

/** The picture of the floor that every screen shares, and the way to ask what is in it. */
class FloorStore extends Store<FloorState> {
  readonly bridge = new VisionBridge('frames');
  readonly pace = new Pace();
  readonly detection = new DetectionWorker();
  private readonly checkpoint = new Checkpoint<ImageBitmap>();
  /** Whether the screen wants the scene's toys followed. */
  follows = false;
  private seen = { timeS: 0, stirredMs: 0 };
  private video: HTMLVideoElement | null = null;
  private fresh = true;
  private lens: string | undefined;
  private missedFrames = 0;
  /** These go up when the picture on the screen changes, and when the floor in it does: late answers are dropped. */
  private turn = 0;
  private subject = 0;

  constructor() {
    super({ still: null, told: {}, calibration: null, refusal: null, following: null, floorId: 0, firstOutline: [] });
    let known = 0;
    this.bridge.subscribe(() => {
      const { generation, status } = this.bridge.state;
      const isNew = generation !== known;
      known = generation;
      if (isNew) this.instruct();
      else if (status === 'crashing' && !this.state.still) this.set({ calibration: null });
    });
    window.addEventListener('online', () => this.bridge.state.status === 'not-loaded' && this.bridge.restart());
  }

  /** Calibrates this video's frames until the returned function is called. Frames that come meanwhile are dropped. */
  watch(video: HTMLVideoElement): () => void {
    this.video = video;
    this.pace.reset();
    const stop = onEachFrame(video, () => {
      this.pace.count('camera', performance.now());
      const nowMs = performance.now();
      const isCalm = this.follows && !scene.hasUnsent && nowMs - this.seen.stirredMs > CALM_AFTER_MS;
      if (isCalm && nowMs - 1000 * this.seen.timeS < CALM_FRAME_MS) return;
      if (this.bridge.idle && !this.state.still) void this.bridge.run((vision) => this.seeLive(vision, grab(video)));
    });
    return () => {
      stop();
      this.video = null;
      if (!this.state.still) this.change({}, false);
    };
  }

  /** Calls `listener` whenever table coordinates start again. */
  onNewFloor(listener: () => void): void {
    let known = this.state.floorId;
    this.subscribe(() => {
      if (this.state.floorId === known) return;
      known = this.state.floorId;
      listener();
    });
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

  /**
   * The toy or the spot under a pixel of the picture on the screen now. Null if that picture has gone meanwhile.
   * A first outline is on show while the segmenter works.
   */
  async sightTap(tap: ImagePoint, options: TapOptions = {}): Promise<SeenToy | Refusal | null> {
    const tapped = this.state.still ? null : grab(this.video);
    const { floorId } = this.state;
    const { generation } = this.bridge.state;
    let first: readonly Run[] = [];
    const shown = await this.about(async (vision) => {
      const result = tapped ? await this.seeLive(vision, tapped) : (this.state.refusal ?? this.state.calibration);
      // A tap shakes the phone. While the marks still show, the last good frame stands in for a blurred one.
      if (!result || (isRefusal(result) && !(tapped && this.state.calibration))) return result;
      if (!options.clicks?.length) first = await vision.firstOutline(tap);
      this.set({ firstOutline: first });
      return this.onScreen(vision);
    });
    // A tap that was dropped as it waited still holds its frame. Closing one that went to the worker does nothing.
    (await tapped)?.bitmap.close();
    const reply =
      shown && 'picture' in shown
        ? await this.detection.ask(
            shown.picture,
            async (worker) => await worker.sightTap(shown.calibration, tap, options),
          )
        : null;
    if (this.state.firstOutline === first) this.set({ firstOutline: [] });
    if (!shown) return generation === this.bridge.state.generation ? null : TAP_LOST;
    if (floorId !== this.state.floorId) return null;
    if (!('picture' in shown)) return shown;
    const seen = reply?.answer ?? TAP_LOST;
    return isRefusal(seen) ? seen : { ...seen, timeS: shown.timeS };
  }

  /** Every unit, loose part and piece of terrain in view, told to `onFinds` as they are found. Taps and frames are answered meanwhile. */
  async findThings(onFinds?: (things: SeenToy[]) => void): Promise<SeenToy[] | null> {
    const shown = await this.snapshot();
    const { floorId } = this.state;
    const isWanted = (): boolean => floorId === this.state.floorId;
    if (!shown) return null;
    const timed = (things: SeenToy[]): SeenToy[] => things.map((thing) => ({ ...thing, timeS: shown.timeS }));
    const found = await this.detection.search<SeenToy>(
      shown.picture,
      (worker, id) => worker.findThings(id, shown.calibration, scene.state.hills),
      { onFinds: (things) => onFinds?.(timed(things)), isWanted },
    );
    return found && timed(found);
  }

  /** The toy carved by the present view, or null if that adds nothing. Gate it with `isNewView`. */
  async lookAgain(sighting: Sighting): Promise<Sighting | null> {
    const shown = await this.snapshot();
    const { floorId } = this.state;
    const reply =
      shown &&
      (await this.detection.ask(shown.picture, async (worker) => await worker.lookAgain(shown.calibration, sighting)));
    return floorId === this.state.floorId && reply?.answer ? { ...reply.answer, timeS: shown?.timeS } : null;
  }

  /** The picture on the screen, with its calibration. */
  snapshot(): Promise<Shown | null> {
    return this.about((vision) => this.onScreen(vision));
  }

  /** The live camera's frame, to be closed after use. */
  async frame(): Promise<ImageBitmap | undefined> {
    return (await grab(this.video))?.bitmap;
  }

  /** The last picture that could be measured. Jobs run in turn, so a still picture's calibration is by now its own. */
  private async onScreen(vision: Remote<Vision>): Promise<Shown | null> {
    const { still, calibration } = this.state;
    return still ? calibration && { picture: still.bitmap, calibration, timeS: this.seen.timeS } : vision.snapshot();
  }

  private async about<Answer>(question: (vision: Remote<Vision>) => Promise<Answer>): Promise<Answer | null> {
    const { subject } = this;
    const answer = await this.bridge.run(async (vision) => (subject === this.subject ? question(vision) : null));
    return subject === this.subject ? answer : null;
  }

  /** A new worker knows nothing. It is shown the last good picture, or else table coordinates start again. */
  private instruct(): void {
    const kept = this.checkpoint.recall();
    if (kept) {
      void this.bridge.run(async (vision) => {
        const copy = this.fresh ? null : await createImageBitmap(kept.bitmap);
        scene.resend();
        if (copy)
          (await vision.see(transfer(copy, [copy]), { ...kept.request, commands: scene.takeUnsent() })).bitmap.close();
      }, PATIENCE_S.wholePicture);
    }
    void this.change({}, !kept);
  }

  private forgetFloor(): void {
    this.checkpoint.forget();
    scene.clear();
  }

  private change(change: Partial<FloorState>, fresh: boolean): Promise<unknown> {
    this.turn++;
    this.subject += Number(fresh);
    this.fresh ||= fresh;
    if (fresh) this.forgetFloor();
    this.set({
      calibration: null,
      refusal: null,
      following: null,
      floorId: this.state.floorId + Number(fresh),
      ...change,
    });
    return this.seeStill();
  }

  private async seeStill(): Promise<void> {
    const { still } = this.state;
    const { turn } = this;
    if (!still) return;
    await this.bridge.run((vision) => this.see(vision, still, turn, false), PATIENCE_S.wholePicture);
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
    // The screen keeps a still picture, so the worker gets a copy.
    const sent = live ? still.bitmap : await createImageBitmap(still.bitmap);
    if (turn !== this.turn) {
      sent.close();
      return null;
    }
    const isOtherLens = !this.fresh && still.lens !== this.lens;
    if (isOtherLens) this.beginFloor();
    const request = {
      ...briefFor(still, this.state.told, settings.state),
      ...{ live, follow: live && this.follows, timeS: performance.now() / 1000 },
      ...{ isFresh: this.fresh || isOtherLens, commands: scene.takeUnsent() },
    };
    Object.assign(this, { fresh: false, lens: still.lens });
    const { subject } = this;
    const { answer, bitmap } = await vision.see(transfer(sent, [sent]), request);
    if (live) this.pace.count('measured', performance.now());
    if (!live || subject !== this.subject) bitmap.close();
    if (subject === this.subject) this.take(live ? bitmap : still.bitmap, request, answer);
    const result = answer.calibration;
    if (turn !== this.turn) return result;
    this.missedFrames = isRefusal(result) ? this.missedFrames + 1 : 0;
    if (!isRefusal(result)) {
      this.set({ calibration: result, refusal: null, following: request.follow ? answer.status : null });
      if (still.lens) rememberFocal(still.lens, result);
    } else if (!live || !this.state.calibration || this.missedFrames >= MOST_MISSED_FRAMES) {
      this.set({ calibration: null, refusal: result, following: request.follow ? answer.status : null });
    }
    return result;
  }

  private beginFloor(): void {
    this.forgetFloor();
    this.set({ floorId: this.state.floorId + 1 });
  }

  private take(bitmap: ImageBitmap, request: FrameRequest, answer: FrameAnswer): void {
    const { calibration, isSettled, isNewFloor, timeS } = answer;
    const hasMoves = answer.scene?.objects.some(({ id, moves }) => moves !== objectWithId(scene.state, id)?.moves);
    const [before, now] = [this.state.calibration, calibration].map(
      (each) => each && !isRefusal(each) && each.camera.position,
    );
    const isPropped = before && now && distance3(before, now) === 0;
    this.seen = { timeS, stirredMs: isSettled && isPropped ? this.seen.stirredMs : performance.now() };
    if (isNewFloor) this.beginFloor();
    else if (answer.scene) scene.receive(answer.scene);
    this.checkpoint.offer(bitmap, request, answer, Boolean(hasMoves));
  }
}

function rememberFocal(lens: string, calibration: Calibration): void {
  const { focals } = settings.state;
  const known = focals[lens] ?? NO_FOCAL_MEMORY;
  const learned = learnFocal(known, calibration);
  if (learned !== known) settings.set({ focals: { ...focals, [lens]: learned } });
}

export const floor = new FloorStore();
