import { centreOf } from '../../geometry/body';
import { type Camera, dropToFloor, isInView, project } from '../../geometry/camera';
import { polygonGap } from '../../geometry/polygon';
import type { Box, ImagePoint } from '../../geometry/units';
import { type Calibration, isRefusal, type Refusal } from '../../vision/calibrate/calibration';
import type { Picture } from '../../vision/image/picture';
import type { Hill } from '../../vision/reconstruct/hill';
import { isNewView } from '../../vision/reconstruct/new-view';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { QuickSegmenter } from '../../vision/segment/embedded';
import { ChangeDetector } from '../../vision/track/change/change-detector';
import { Stillness } from '../../vision/track/change/stillness';
import { frameOf } from '../../vision/track/frame';
import { LOST, PoseTracker } from '../../vision/track/pose/pose-tracker';
import { noteHandling } from './handling';
import type { TrackReport, TrackStatus } from './report';
import { review } from './review';
import { RollCall, type UnitDetails } from './roll-call';
import { carvedIn, memoriseKnown, type Scene, sightAt } from './sight';
import { placeOf, type Seen, slid, type Thing } from './thing';

interface FrameNotes {
  /** What `calibrate` made of this same picture. It is needed only when `wantsReading` says so. */
  readonly reading?: Calibration | Refusal | null;
  /** Boxes round people and pets. Nothing that touches one is taken for a unit or a part. */
  readonly ignore?: readonly Box[];
}

/** Seconds between looks for the reference: with no camera, and while the phone moves. */
const SEARCH_EVERY_S = 0.5;
const READ_EVERY_S = 3;
/** Even a still scene is looked at in full this often, in seconds, for what the sparse grid missed. */
const FULL_LOOK_EVERY_S = 2;
/** A gap between frames counts for no more than this many seconds of handling. */
const LONGEST_STEP_S = 0.2;
/** The doubt in measuring a small thing twice, in centimetres. */
const SAME_PLACE_CM = 0.5;

/** Whether a new sighting is of a thing that is already followed: its middle is on that thing. */
const overlap = (thing: Thing, seen: Seen): boolean =>
  polygonGap([placeOf(seen)], thing.sighting.body.footprint) < SAME_PLACE_CM;

/**
 * Follows units and loose parts through live frames, using only the past. Taps are pixels of the last picture given to
 * `see`, which must stay unchanged until the next. What a mend changes shows in the next report.
 */
export class Tracker {
  /** Hills whose heights are known. Whatever is put on one takes its height. */
  hills: readonly Hill[] = [];
  private readonly roll = new RollCall();
  private readonly watcher = new ChangeDetector();
  private readonly stillness = new Stillness();
  private readonly segmenter: QuickSegmenter;
  private readonly keeper: PoseTracker;
  private calibration: Calibration | Refusal = LOST;
  private status: TrackStatus = 'no-reference';
  private scene: Scene | null = null;
  private lookedS = Number.NEGATIVE_INFINITY;
  private read: { readonly timeS: number; readonly camera: Camera | null } = {
    timeS: Number.NEGATIVE_INFINITY,
    camera: null,
  };

  /** Give it the `keeper` that has been following the camera, to go on in the same table coordinates. */
  constructor(segmenter: QuickSegmenter, keeper = new PoseTracker()) {
    this.segmenter = segmenter;
    this.keeper = keeper;
  }

  /** Whether the next frame should come with a reading of the reference. A propped phone needs only one. */
  wantsReading(timeS: number): boolean {
    const { calibration, read } = this;
    if (isRefusal(calibration)) return timeS - read.timeS >= SEARCH_EVERY_S;
    const inView = calibration.regions.some((region) => region.every((corner) => isInView(calibration.camera, corner)));
    return (
      inView && this.status === 'watching' && calibration.camera !== read.camera && timeS - read.timeS >= READ_EVERY_S
    );
  }

  see(picture: Picture, timeS: number, { reading = null, ignore = [] }: FrameNotes = {}): TrackReport {
    const resting = this.status === 'watching' && this.watcher.isIdle && timeS - this.lookedS < FULL_LOOK_EVERY_S;
    if (this.scene && resting && !reading && this.stillness.isStill(picture)) this.scene = { ...this.scene, picture };
    else this.look(picture, timeS, reading, ignore);
    return this.report();
  }

  report(): TrackReport {
    return { status: this.status, calibration: this.calibration, ...this.roll.report() };
  }

  /** Follows the toy under a tap, or one measured in the same table coordinates, in place of any with that id. */
  addUnit(id: string, toy: ImagePoint | Sighting, details: UnitDetails = {}): Refusal | null {
    const seen = this.sight(toy, details.size ?? 'figure');
    if (isRefusal(seen)) return seen;
    for (const stranger of this.roll.strangers) if (overlap(stranger, seen)) this.roll.remove(stranger);
    this.roll.addUnit(id, seen, details);
    return null;
  }

  /** Answers a question with one of the units, or with null for none of them. */
  answer(questionId: string, unitId: string | null): void {
    const stranger = this.roll.strangers.find(({ id }) => id === questionId);
    const unit = this.roll.units.find(({ id }) => id === unitId);
    if (stranger && unit) this.roll.name(stranger, unit, this.scene ?? undefined);
    else if (stranger) stranger.candidates = [];
    this.roll.narrowQuestions(this.scene ?? undefined);
  }

  /** "That is no part", or a unit that has left the game: stops following it. */
  forget(id: string): void {
    this.roll.remove(this.roll.things.find((thing) => thing.role !== 'stranger' && thing.id === id));
    this.roll.narrowQuestions();
  }

  /** "The part is here": moves the part with that id, or adds it. */
  partIsHere(id: string, from: string, tap: ImagePoint): Refusal | null {
    const seen = this.sight(tap, 'part');
    if (isRefusal(seen)) return seen;
    for (const thing of this.roll.things) {
      if (thing.role !== 'unit' && (thing.id === id || overlap(thing, seen))) this.roll.remove(thing);
    }
    this.roll.addPart(seen, from, id);
    return null;
  }

  /** The game knows that this unit was hit, so the next part to land is most likely its. */
  expectPart(unitId: string | null): void {
    for (const unit of this.roll.units) unit.expectsPart = unit.id === unitId;
  }

  face(unitId: string, facingDeg: number): void {
    for (const unit of this.roll.units) if (unit.id === unitId) unit.facingDeg = facingDeg;
  }

  private sight(toy: ImagePoint | Sighting, size: Parameters<typeof sightAt>[2]): Seen | Refusal {
    if (isRefusal(this.calibration)) return this.calibration;
    if (!this.scene) return LOST;
    const scene = { ...this.scene, hills: this.hills };
    return 'body' in toy ? memoriseKnown(scene, toy) : sightAt(scene, toy, size);
  }

  private look(picture: Picture, timeS: number, reading: Calibration | Refusal | null, ignore: readonly Box[]): void {
    const frame = frameOf(picture);
    const calibration = this.keeper.follow(frame, reading);
    const elapsedS = Math.min(LONGEST_STEP_S, timeS - this.lookedS);
    [this.calibration, this.lookedS] = [calibration, timeS];
    if (reading) this.read = { timeS, camera: isRefusal(calibration) ? null : calibration.camera };
    if (isRefusal(calibration)) {
      this.status = this.scene ? 'lost' : 'no-reference';
      this.watcher.interrupt();
      for (const thing of this.roll.things) if (thing.whereabouts === 'placed') thing.whereabouts = 'out-of-view';
      return;
    }
    const { camera } = calibration;
    if (this.keeper.superseded) this.correct(this.keeper.superseded, camera);
    const watched = this.watcher.watch({ frame, camera }, timeS, ignore);
    const scene = {
      picture,
      calibration,
      segmenter: this.segmenter,
      frame,
      camera,
      light: watched.light,
      hills: this.hills,
    };
    this.scene = scene;
    noteHandling(this.roll, watched, elapsedS);
    if (watched.verdict) review(this.roll, { ...scene, ...watched }, watched.verdict.settled, watched.verdict.waiting);
    if (watched.verdict && this.watcher.isIdle) this.lookAgainAtOne(scene);
    this.status = (watched.verdict?.waiting ?? watched.blobs).some(({ intrudes }) => intrudes) ? 'waiting' : 'watching';
    this.stillness.remember(picture);
  }

  /** What is in view stays where it is in the picture when the camera turns out to have been a little wrong. */
  private correct(from: Camera, to: Camera): void {
    this.watcher.correct(from, to);
    for (const thing of this.roll.things) {
      const place = placeOf(thing);
      const pixel = project(from, place);
      const truly = pixel && isInView(from, pixel) && dropToFloor(to, pixel, place.z);
      if (truly) Object.assign(thing, slid(thing, { x: truly.x - place.x, y: truly.y - place.y }));
    }
  }

  /** A unit that is seen from a new side is carved by it, and one that was added from out of view is memorised. */
  private lookAgainAtOne(scene: Scene): void {
    const unit = this.roll.units.find(
      ({ sighting, likeness, whereabouts }) =>
        isInView(scene.camera, project(scene.camera, centreOf(sighting.body))) &&
        (likeness.dots.length === 0 || (whereabouts === 'placed' && isNewView(sighting, scene.camera))),
    );
    if (!unit) return;
    const carved = carvedIn(scene, unit.sighting);
    // With no views it is not looked at again until it moves, so a toy that the network cannot outline costs one try.
    if (!carved && unit.likeness.dots.length > 0) unit.sighting = { ...unit.sighting, views: [] };
    else this.roll.put(unit, memoriseKnown(scene, carved ?? unit.sighting));
  }
}
