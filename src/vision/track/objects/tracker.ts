// Keeps each object's identity, from a detector's observations. It never sees a picture.

import { centreOf } from '../../../geometry/body';
import { maxBy } from '../../../geometry/statistics';
import { tablePoint, toDegrees, toRadians, type Vec3 } from '../../../geometry/units';
import { add, distance2, length, subtract } from '../../../geometry/vector';
import { standOn } from '../../reconstruct/sighting';
import { type Association, associate } from './association';
import { ownerAmong, signsOf } from './owner';
import { isToppled } from './posture';
import { newObject, placeOf, type Scene, type SceneObject } from './scene';
import {
  type Detection,
  type FollowedTrack,
  type HandObservation,
  isFollowable,
  isFollowed,
  learn,
  NO_SIGNS,
  newTrack,
  type Observation,
  type PlaceCheck,
  parallaxCm,
  slide,
  type Template,
  type Track,
  wasHandled,
} from './track';

/** Less than these is the uncertainty in measuring a toy twice. */
const LEAST_MOVE_CM = 1;
const LEAST_TURN_DEG = 15;
/** A toy that is moved further than this, in centimetres, is usually driven nose first. */
const LEAST_DRIVE_CM = 10;
/** An untouched thing that turns up within this many centimetres has only been lit, or outlined, differently. */
const UNMOVED_CM = 1.2;
/** Fingertips this many centimetres from a unit's edge may be at work on it. */
const FINGER_REACH_CM = 4;
/** With a hand still in view, what nobody keeps is given this many seconds to be put down again. */
const CARRY_S = 4;
/** The oldest newcomers are forgotten, so that a long battle takes no more memory. */
const MOST_NEWCOMERS = 12;

function objectOf(track: Track, isLost: boolean): SceneObject {
  const { id, kind, sighting, label, isKept, moves, facingDeg, toppled, owner, mayBe, state, carried, template } =
    track;
  const inView = state === 'placed' && !track.isObscured ? 'seen' : 'hidden';
  const visibility = state === 'gone' ? state : isLost || state === 'out-of-view' ? 'out-of-view' : inView;
  const carriedTo = carried && template && add(placeOf(track), subtract(carried.place, template.centre));
  const seen = { visibility, lastSeenS: visibility === 'seen' ? null : track.seenS } as const;
  return {
    id,
    kind,
    sighting,
    ...seen,
    label,
    isKept,
    moves,
    facingDeg,
    toppled,
    owner,
    mayBe,
    carriedTo: carriedTo && tablePoint(carriedTo.x, carriedTo.y, sighting.body.baseCm),
  };
}

const isSame = (first: SceneObject | undefined, second: SceneObject): boolean =>
  first?.sighting === second.sighting &&
  JSON.stringify({ ...first, sighting: 0 }) === JSON.stringify({ ...second, sighting: 0 });

/** Of two ends, the front is the one that leads the way that the toy came, or else the one that has turned least. */
function turn(track: Track, turnsDeg: readonly number[], way: Vec3): void {
  const likelyDeg = length(way) > LEAST_DRIVE_CM ? toDegrees(Math.atan2(way.y, way.x)) - track.facingDeg : 0;
  const turnDeg = maxBy(turnsDeg, (degrees) => Math.cos(toRadians(degrees - likelyDeg))) ?? 0;
  if (Math.min(turnDeg, 360 - turnDeg) >= LEAST_TURN_DEG) track.facingDeg = (track.facingDeg + turnDeg) % 360;
}

function place(track: Track, template: Template | null, timeS: number): void {
  Object.assign(track, {
    state: 'placed',
    isObscured: false,
    template,
    carried: null,
    fingeredS: 0,
    seenS: timeS,
    searchedS: timeS,
  });
}

function takeCheck({ track, state, found, loss, leaving }: PlaceCheck, timeS: number): void {
  if (loss) track.signs = { ...signsOf(track, timeS), loss };
  if (leaving) track.leaving = leaving;
  if (found?.nudgeCm) slide(track, found.nudgeCm);
  if (found?.nudgeCm && Math.hypot(found.nudgeCm.x, found.nudgeCm.y) >= LEAST_MOVE_CM) track.moves++;
  if (found) place(track, found.template, timeS);
  else Object.assign(track, { state: track.state === 'gone' ? 'gone' : state, seenS: Math.min(track.seenS, timeS) });
  track.isUnchecked = false;
}

/** A missing thing has turned up. */
function takeDetection(track: FollowedTrack, { sighting, template, turnsDeg, timeS }: Detection): void {
  const apartCm = distance2(template.centre, track.template.centre);
  const isNear = apartCm < UNMOVED_CM + parallaxCm(track, template.seenFrom);
  if (!isNear || wasHandled(track)) {
    // One that is still about where it was may have lost a part. Elsewhere, all of it has changed, which says nothing.
    if (!isNear) track.signs = { ...signsOf(track, timeS), moved: true, loss: null };
    const { ground, corrections } = track.sighting;
    const seen =
      apartCm < UNMOVED_CM
        ? {
            ...standOn(sighting, ground),
            corrections: { isHeightGiven: corrections?.isHeightGiven, roughnessCm: corrections?.roughnessCm },
          }
        : sighting;
    const way = subtract(centreOf(seen.body), placeOf(track));
    const toppled = track.kind !== 'part' && isToppled(track.standing, seen);
    if (!toppled && !track.toppled) turn(track, turnsDeg[track.id] ?? [], way);
    Object.assign(track, {
      toppled,
      sighting: { ...seen, kind: track.kind },
      moves: track.moves + Number(length(way) >= LEAST_MOVE_CM),
    });
  }
  place(track, template, timeS);
}

export class ObjectTracker {
  tracks: Track[] = [];
  private partDueFrom: string | null = null;
  private timeS = 0;
  private hasOpenQuestions = false;
  private readonly counts = { p: 0, q: 0 };

  get followed(): FollowedTrack[] {
    return this.tracks.filter(isFollowed);
  }

  /** Whether it wants an observation even if nothing has changed. */
  get hasWork(): boolean {
    return this.hasOpenQuestions || this.tracks.some((track) => track.isUnchecked && isFollowable(track));
  }

  /** Takes in what commands did to the scene. Gives the tracks whose templates must be learned again. */
  sync(scene: Scene): Track[] {
    this.partDueFrom = scene.partDueFrom;
    this.tracks = scene.objects.map((object) => {
      const track = this.tracks.find(({ id }) => id === object.id) ?? newTrack(object, this.timeS);
      if (track.sighting !== object.sighting) {
        place(track, null, this.timeS);
        track.isUnchecked = true;
      }
      if (object.isKept || object.mayBe.length < track.mayBe.length) track.arrival = null;
      return Object.assign(track, object);
    });
    this.hasOpenQuestions = this.tracks.some(({ mayBe }) => mayBe.length > 0);
    return this.tracks.filter(({ template }) => !template);
  }

  /** The scene with the tracks as they now are. The very same one comes back if nothing has changed. */
  publish(scene: Scene, isLost = false): Scene {
    const objects = this.tracks.map((track) => objectOf(track, isLost));
    const isOld =
      objects.length === scene.objects.length && objects.every((object, index) => isSame(scene.objects[index], object));
    return isOld ? scene : { ...scene, objects, partDueFrom: this.partDueFrom };
  }

  noteHands(observations: readonly HandObservation[], timeS: number, elapsedS: number): void {
    this.timeS = timeS;
    for (const { track, isObscured, fingersCm, carriedTo } of observations) {
      track.isObscured = isObscured;
      if (track.state === 'placed' && !isObscured)
        Object.assign(track, { seenS: timeS, ...(fingersCm !== null && { carried: null }) });
      if (carriedTo) track.carried = { place: carriedTo, timeS };
      if (fingersCm === null || fingersCm > 2 * FINGER_REACH_CM) continue;
      const signs = signsOf(track, timeS);
      const atWorkS = elapsedS * Math.exp(-((fingersCm / FINGER_REACH_CM) ** 2));
      track.signs = { ...signs, handledS: signs.handledS + atWorkS };
      track.fingeredS += atWorkS;
    }
  }

  review({ timeS, checks, detections, isClear }: Observation): void {
    for (const check of checks) if (check.sought === check.track.template) takeCheck(check, timeS);
    const missing = this.followed.filter(({ state }) => state !== 'placed');
    const newcomers = this.tracks.filter(({ arrival, state }) => arrival && state === 'placed');
    const associations = associate(missing, [...detections, ...newcomers.flatMap(({ arrival }) => arrival ?? [])]);
    // Moves come first, since a unit that was moved is a likely owner for a part.
    for (const { detection, track } of associations) if (track) takeDetection(track, detection);
    const owners = associations.flatMap((association) => this.settle(association, newcomers) ?? []);
    // What a unit lost has been found, and must not be held against it again.
    for (const owner of owners) owner.signs = NO_SIGNS;
    const isOver = ({ state, isKept, seenS }: Track): boolean =>
      state === 'gone' && !isKept && (isClear || timeS - seenS > CARRY_S);
    const stale = this.tracks.filter(({ arrival }) => arrival).slice(0, -MOST_NEWCOMERS);
    this.tracks = this.tracks.filter((track) => !isOver(track) && !stale.includes(track));
    if (isClear) for (const track of this.tracks) Object.assign(track, { fingeredS: 0, carried: null });
    this.hasOpenQuestions = false;
  }

  /** Makes a detection that is not surely a missing thing a question, a part or a newcomer. Gives a part's owner. */
  private settle({ detection, track, candidates }: Association, newcomers: readonly Track[]): Track | undefined {
    const newcomer = newcomers.find(({ arrival }) => arrival === detection);
    const open = candidates.filter(({ state }) => state !== 'placed');
    const mayBe = open.filter(({ isKept, kind }) => isKept && kind !== 'part').map(({ id }) => id);
    // Which of two like things that nobody keeps lies where is not worth a question.
    const unnamed = !track && !newcomer && open[0]?.state === 'gone' && !mayBe.includes(open[0].id) && open[0];
    if (unnamed) takeDetection(unnamed, detection);
    if (track || unnamed) this.tracks = this.tracks.filter((other) => other !== newcomer);
    else if (newcomer) newcomer.mayBe = mayBe;
    else if (mayBe.length > 0 && detection.isDistinct) this.add('q', detection, { mayBe, arrival: detection });
    else return this.addNew(detection);
    return undefined;
  }

  private addNew(detection: Detection): Track | undefined {
    const units = this.followed.filter(({ kind, arrival }) => kind !== 'part' && !arrival);
    const owner = (detection.mayBePart && ownerAmong(units, detection, this.partDueFrom)) || undefined;
    if (owner) this.add('p', detection, { kind: 'part', owner: owner.id });
    else if (detection.mayBeToy && !detection.hasPips) this.add('q', detection, { arrival: detection });
    if (owner?.id === this.partDueFrom) this.partDueFrom = null;
    return owner;
  }

  /** The players name things too, so the next number may be taken. */
  private add(letter: 'p' | 'q', detection: Detection, facts: Partial<Track>): void {
    let id = '';
    do id = `${letter}${++this.counts[letter]}`;
    while (this.tracks.some((track) => track.id === id));
    const kind = facts.kind ?? 'unit';
    const track = {
      ...newTrack(newObject(id, { ...detection.sighting, kind }), detection.timeS),
      isUnchecked: false,
      ...facts,
    };
    learn(track, detection.template);
    this.tracks.push(track);
  }
}
