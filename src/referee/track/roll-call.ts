import type { Size } from '../../combat/rules/tables';
import { centreOf } from '../../geometry/body';
import { BEARINGS, reachesOf, widthsOf } from '../../geometry/compass';
import { cm, tablePoint, toDegrees, toRadians } from '../../geometry/units';
import { distance3, length, subtract } from '../../geometry/vector';
import { turnsOf } from '../../vision/track/detect/turn';
import { SURE_SCORE, similarity } from '../../vision/track/objects/association';
import { isToppled } from '../../vision/track/objects/posture';
import type { Question, TrackEvent, TrackedPart, TrackedUnit, Visibility } from './report';
import type { Scene } from './sight';
import {
  IN_PLACE,
  looksOf,
  NO_SIGNS,
  type Part,
  placeOf,
  type Seen,
  type Stranger,
  type Thing,
  type Unit,
} from './thing';

export interface UnitDetails {
  readonly size?: Size;
  /** Degrees from +x towards +y. With none, it faces along its longest side. */
  readonly facingDeg?: number;
}

/** Less than these is the doubt in measuring a toy twice. */
const LEAST_MOVE_CM = 1;
const LEAST_TURN_DEG = 15;
/** A toy that is moved further than this, in centimetres, is usually driven nose first. */
const LEAST_DRIVE_CM = 10;
/** The oldest newcomers are forgotten, so that a long battle takes no more memory. */
const MOST_STRANGERS = 12;

function longestSideDeg({ sighting }: Seen): number {
  const widths = widthsOf(reachesOf(sighting.body.footprint));
  const { x, y } = BEARINGS[(widths.indexOf(Math.min(...widths)) + BEARINGS.length / 4) % BEARINGS.length];
  return (Math.round(toDegrees(Math.atan2(y, x))) + 360) % 360;
}

const looksSurelyLike = (unit: Unit, { likeness }: Stranger): boolean =>
  looksOf(unit).some((looks) => similarity(looks, likeness) >= SURE_SCORE);

function visibilityOf({ whereabouts, obscured }: Thing): Visibility {
  if (whereabouts === 'out-of-view') return 'last-seen';
  return whereabouts === 'placed' && !obscured ? 'seen' : 'hidden';
}

/** Everything that is followed, and what has happened to it since the last report. */
export class RollCall {
  things: Thing[] = [];
  private events: TrackEvent[] = [];
  private readonly counts = { part: 0, stranger: 0 };

  get units(): Unit[] {
    return this.things.filter((thing) => thing.role === 'unit');
  }

  get parts(): Part[] {
    return this.things.filter((thing) => thing.role === 'part');
  }

  get strangers(): Stranger[] {
    return this.things.filter((thing) => thing.role === 'stranger');
  }

  addUnit(id: string, seen: Seen, { size, facingDeg = longestSideDeg(seen) }: UnitDetails): void {
    const { palette, areaCm2 } = seen.likeness;
    const fresh = {
      toppled: false,
      leavingLooks: null,
      carried: null,
      fingeredS: 0,
      signs: NO_SIGNS,
      expectsPart: false,
    };
    const first = { standing: seen.sighting.body, firstLooks: { palette, areaCm2 } };
    this.remove(this.units.find((unit) => unit.id === id));
    const unit: Unit = { role: 'unit', id, size, facingDeg, ...seen, ...IN_PLACE, ...fresh, ...first };
    this.things.push(unit);
    this.put(unit, seen);
  }

  addPart(seen: Seen, from: string, id = this.freePartId()): void {
    const part: Part = { role: 'part', id, from, ...seen, ...IN_PLACE };
    this.things.push(part);
    this.put(part, seen);
    this.events.push({ type: 'part-landed', part: id });
  }

  /** The players name units, and parts that they add, so the next number may be taken. */
  private freePartId(): string {
    const id = `p${++this.counts.part}`;
    return this.things.some((thing) => thing.id === id) ? this.freePartId() : id;
  }

  addStranger(seen: Seen, candidates: readonly Unit[]): void {
    const id = `q${++this.counts.stranger}`;
    if (this.strangers.length >= MOST_STRANGERS) this.remove(this.strangers[0]);
    this.things.push({ role: 'stranger', id, candidates, ...seen, ...IN_PLACE });
    this.events.push(
      candidates.length > 0 ? { type: 'question', question: id } : { type: 'newcomer', place: placeOf(seen) },
    );
  }

  remove(thing: Thing | undefined): void {
    this.things = this.things.filter((other) => other !== thing);
  }

  pickUp(part: Part): void {
    this.remove(part);
    this.events.push({ type: 'part-picked-up', part: part.id });
  }

  /** Gives a thing a new sighting, and says nothing of it. */
  put(thing: Thing, { sighting, likeness }: Seen): void {
    const size = (thing.role === 'unit' && thing.size) || sighting.size;
    const kind = thing.role === 'stranger' ? sighting.kind : thing.role;
    const named = sighting.kind === kind && sighting.size === size ? sighting : { ...sighting, kind, size };
    Object.assign(thing, IN_PLACE, { sighting: named, likeness });
    // A unit that was added from out of view shows its looks only later.
    if (thing.role === 'unit' && thing.firstLooks.areaCm2 === 0) thing.firstLooks = likeness;
  }

  /** A thing has turned up, perhaps elsewhere. `scene` shows it there, where its turn and posture are to be judged. */
  move(thing: Thing, seen: Seen, scene?: Scene): void {
    const [from, to] = [placeOf(thing), placeOf(seen)];
    const distanceCm = cm(distance3(from, to));
    if (thing.role === 'part' && distanceCm >= LEAST_MOVE_CM) this.events.push({ type: 'part-moved', part: thing.id });
    if (thing.role === 'unit') {
      if (distanceCm >= LEAST_MOVE_CM) this.events.push({ type: 'unit-moved', unit: thing.id, from, to, distanceCm });
      if (scene) this.judgePosture(thing, seen, scene);
      thing.carried = null;
    }
    this.put(thing, seen);
  }

  private judgePosture(unit: Unit, seen: Seen, scene: Scene): void {
    const { outline } = seen.sighting;
    const toppled = outline !== null && isToppled(unit.standing, outline, scene.camera, placeOf(seen));
    if (toppled !== unit.toppled) this.events.push({ type: toppled ? 'unit-toppled' : 'unit-stood-up', unit: unit.id });
    const turns =
      toppled || unit.toppled ? [] : turnsOf(scene, unit.likeness, unit.standing.heightCm, seen.likeness.centre);
    unit.toppled = toppled;
    // Of two ends, the front is the one that leads the way that it came, or else the one that has turned least.
    const way = subtract(placeOf(seen), placeOf(unit));
    const likelyDeg = length(way) > LEAST_DRIVE_CM ? toDegrees(Math.atan2(way.y, way.x)) - unit.facingDeg : 0;
    const [turnDeg = 0] = turns.toSorted(
      (a, b) => Math.cos(toRadians(b - likelyDeg)) - Math.cos(toRadians(a - likelyDeg)),
    );
    if (Math.min(turnDeg, 360 - turnDeg) < LEAST_TURN_DEG) return;
    unit.facingDeg = (unit.facingDeg + turnDeg) % 360;
    this.events.push({ type: 'unit-turned', unit: unit.id, facingDeg: unit.facingDeg });
  }

  /** A stranger is this unit. */
  name(stranger: Stranger, unit: Unit, scene?: Scene): void {
    this.remove(stranger);
    this.move(unit, stranger, scene);
  }

  /** Drops the candidates that have turned up elsewhere, and answers each question that has one answer left. */
  narrowQuestions(scene?: Scene): void {
    const { strangers, units } = this;
    for (const stranger of strangers) {
      stranger.candidates = stranger.candidates.filter((unit) => units.includes(unit) && unit.whereabouts !== 'placed');
    }
    for (const stranger of strangers) {
      const [unit, ...others] = stranger.candidates;
      const contested = strangers.some((other) => other !== stranger && other.candidates.includes(unit));
      if (unit?.whereabouts === 'gone' && others.length === 0 && !contested && looksSurelyLike(unit, stranger))
        this.name(stranger, unit, scene);
    }
  }

  report(): { units: TrackedUnit[]; parts: TrackedPart[]; questions: Question[]; events: TrackEvent[] } {
    const tracked = (thing: Thing): Omit<TrackedPart, 'from'> => ({
      id: thing.id,
      place: placeOf(thing),
      sighting: thing.sighting,
      state: visibilityOf(thing),
    });
    const carriedTo = ({ carried, likeness, sighting }: Unit): TrackedUnit['carriedTo'] => {
      const { x, y, z } = centreOf(sighting.body);
      return carried && tablePoint(x + carried.place.x - likeness.centre.x, y + carried.place.y - likeness.centre.y, z);
    };
    return {
      units: this.units.map((unit) => ({
        ...tracked(unit),
        facingDeg: unit.facingDeg,
        toppled: unit.toppled,
        carriedTo: carriedTo(unit),
      })),
      parts: this.parts.map((part) => ({ ...tracked(part), from: part.from })),
      questions: this.strangers
        .filter(({ candidates }) => candidates.length > 0)
        .map(({ id, sighting, candidates }) => ({ id, sighting, units: candidates.map((unit) => unit.id) })),
      events: this.events.splice(0),
    };
  }
}
