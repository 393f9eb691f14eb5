// From the tracker to the battle: a unit that has come to rest somewhere new.

import type { BattleEvent, EventOf } from '../../combat/battle/events';
import { poseOf } from '../../combat/battle/field';
import { type Game, play } from '../../combat/battle/log';
import { moveEvent, moveRing } from '../../combat/battle/queries/choices';
import { capital, the } from '../../combat/battle/queries/words';
import type { TablePoint } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { standingPieces, type UnitPiece } from '../battle/board';
import type { TrackedUnit, TrackReport } from '../track/report';
import { LEAST_CHANGE_CM, type Ledger, NEAR_ENOUGH_CM, type Remark } from './ledger';
import { type Purpose, purposeOf, type Situation } from './purpose';

/** One entry to play on `before`, which one undo takes back. */
interface ProposedMove {
  readonly before: Game;
  readonly events: readonly BattleEvent[];
}

interface UnitNews {
  readonly move: ProposedMove | null;
  /** These cost nothing, and come after the move. */
  readonly places: readonly EventOf<'place'>[];
  readonly sightings: Readonly<Record<string, Sighting>>;
  /** The unit that a hand last put somewhere else. Of several at once, the one whose move was spent. */
  readonly handled: string | null;
  readonly remarks: readonly Remark[];
  readonly ledger: Ledger;
}

const placeEvent = ({ id, sighting, facingDeg }: TrackedUnit): EventOf<'place'> => ({
  type: 'place',
  id,
  ...poseOf(sighting.body, facingDeg),
});

function checkSlide(piece: UnitPiece, { from, mark }: Purpose & { kind: 'slide' }, to: TablePoint): Remark {
  const offCm = distance2(to, mark);
  if (offCm <= NEAR_ENOUGH_CM) return { tone: 'praise', text: 'Good slide!' };
  const slid = `${capital(the(piece))} slid ${Math.round(distance2(from, to))} of ${Math.round(distance2(from, mark))} cm`;
  return { tone: 'warning', text: `${slid}: the arrow's tip is ${Math.round(offCm)} cm away.` };
}

/** The move as the rules allow it, or else overruled with a warning: the toy is there, whatever they say. */
function tryMove(
  before: Game,
  piece: UnitPiece,
  unit: TrackedUnit,
): { move: EventOf<'move'>; remarks: Remark[] } | null {
  const move = moveEvent(before.battle, unit.id, unit.place, unit.facingDeg);
  const tried = play(before, move);
  if (tried.ok) return { move, remarks: [] };
  const overruled = { ...move, overrule: true };
  if (!play(before, overruled).ok) return null;
  const { radiusCm, moves } = moveRing(before.battle, unit.id);
  const overCm = Math.ceil(move.distanceCm - radiusCm * moves);
  const { reason, message } = tried.refusal;
  const text = reason === 'tooFar' ? `Whoa, ${overCm} cm too far! Slide ${the(piece)} back, or play on.` : message;
  return { move: overruled, remarks: [{ tone: 'warning', text }] };
}

function noteUnit(
  news: UnitNews,
  situation: Situation,
  piece: UnitPiece,
  unit: TrackedUnit,
  byHand: boolean,
): UnitNews {
  const { id, place, facingDeg, sighting } = unit;
  const purpose = purposeOf(situation, news.ledger, piece, place);
  // Its place waits for "Done": the commander would plan a whole new move from there.
  if (purpose.kind === 'order') return news;
  const noted = {
    ...news,
    sightings: { ...news.sightings, [id]: sighting },
    handled: byHand && !news.move ? id : news.handled,
    ledger: { ...news.ledger, units: { ...news.ledger.units, [id]: { sighting, place, facingDeg } } },
  };
  const isMove = purpose.kind === 'move' && byHand && !unit.toppled && !news.move;
  const tried = isMove ? tryMove(purpose.before, piece, unit) : null;
  if (isMove && tried) {
    const { before, kept } = purpose;
    return {
      ...noted,
      move: { before, events: [tried.move, placeEvent(unit), ...kept] },
      remarks: [...news.remarks, ...tried.remarks],
      ledger: { ...noted.ledger, carry: { before, move: tried.move } },
    };
  }
  // A toy that is put back where it stood, with its helmet off, has not been slid yet.
  const isChecked = purpose.kind === 'slide' && byHand && distance2(purpose.from, place) > LEAST_CHANGE_CM;
  return {
    ...noted,
    places: [...news.places, placeEvent(unit)],
    remarks: isChecked ? [...news.remarks, checkSlide(piece, purpose, place)] : news.remarks,
  };
}

export function unitNews(situation: Situation, report: TrackReport, ledger: Ledger): UnitNews {
  let news: UnitNews = { move: null, places: [], sightings: {}, handled: null, remarks: [], ledger };
  for (const piece of standingPieces(situation.board)) {
    const unit = report.units.find(({ id }) => id === piece.id);
    const agreed = ledger.units[piece.id];
    // A tap that the tracker has not heard of yet is newer than its report.
    if (!unit || !agreed || agreed.sighting !== situation.sightings[piece.id]) continue;
    if (distance3(unit.place, agreed.place) < LEAST_CHANGE_CM && unit.facingDeg === agreed.facingDeg) continue;
    const byHand = report.events.some((event) => event.type === 'unit-moved' && event.unit === unit.id);
    news = noteUnit(news, situation, piece, unit, byHand);
  }
  return news;
}
