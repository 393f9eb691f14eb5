// Carries word between the battle and the tracker, once for each live frame.
import { nextOrder, type Order } from '../../../combat/battle/commander/planner';
import type { Battle } from '../../../combat/battle/state';
import type { Vec3 } from '../../../geometry/units';
import { distance3 } from '../../../geometry/vector';
import { standingPieces } from '../../../referee/battle/board';
import { brief } from '../../../referee/camera/briefing';
import type { Errand, Instruction } from '../../../referee/camera/errand';
import type { Remark } from '../../../referee/camera/ledger';
import { partNews } from '../../../referee/camera/parts';
import { type Countdown, countdownOf, countdownText, type Situation } from '../../../referee/camera/purpose';
import { unitNews } from '../../../referee/camera/units';
import type { TrackReport } from '../../../referee/track/report';
import { isRefusal } from '../../../vision/calibrate/calibration';
import type { Hill } from '../../../vision/reconstruct/hill';
import { type Follower, floor } from '../../floor/floor';
import type { Seen } from '../../vision/surveyor';
import { act, correctQuietly } from '../acts';
import { session } from '../session';
import { speak } from '../speech';
import { books, questionDue, tableOf, watch } from './watch';

/** Once nothing has stirred for this long, a frame is looked at only this often: a hand takes longer to reach a toy. */
const CALM_AFTER_MS = 2000;
const CALM_FRAME_MS = 300;
/** About as long as "twenty centimetres left" takes to say. */
const SPEAK_EVERY_MS = 1600;

const orders = new WeakMap<Battle, Order | null>();

function situationNow(): Situation {
  const table = tableOf(session.state);
  const battle = table.isFighting ? table.game?.battle : undefined;
  if (battle && !orders.has(battle)) orders.set(battle, nextOrder(battle));
  return { ...table, order: (battle && orders.get(battle)) ?? null };
}

function takeUnits(report: TrackReport): readonly Remark[] {
  const { move, places, sightings, handled, remarks, ledger } = unitNews(situationNow(), report, books.ledger);
  books.ledger = ledger;
  if (!move && places.length === 0) return [];
  session.set({ sightings: { ...session.state.sightings, ...sightings }, ...(move && { game: move.before }) });
  if (move) act(move.events);
  for (const place of places) correctQuietly(place);
  if (handled) watch.set({ handled, remark: null });
  return remarks;
}

function takeParts(report: TrackReport): readonly Remark[] {
  const { game, stage } = session.state;
  if (!game || stage === 'muster') return [];
  const { places, remarks, pins } = partNews(game, report, books.ledger);
  books.ledger = { ...books.ledger, pins };
  for (const place of places) correctQuietly(place);
  return remarks;
}

/** A toy that was carried out of sight has a last place in the hand, but no countdown once the hand has gone. */
function countdownIn({ status, units }: TrackReport): Countdown | null {
  const carried = units.flatMap(({ id, carriedTo }) => (carriedTo ? [{ id, at: carriedTo }] : []));
  if (status !== 'waiting' || carried.length === 0) return null;
  const situation = situationNow();
  const countdowns = standingPieces(situation.board).flatMap((piece) =>
    carried.filter(({ id }) => id === piece.id).map(({ at }) => countdownOf(situation, books.ledger, piece, at)),
  );
  return countdowns.find(Boolean) ?? null;
}

export class BattleFollower implements Follower {
  private floorId = floor.state.floorId;
  private hills: readonly Hill[] = [];
  private eye: Vec3 | null = null;
  private lookedMs = 0;
  private stirredMs = 0;
  private spoken = { text: '', atMs: 0 };

  isDue(): boolean {
    const now = performance.now();
    return now - this.stirredMs < CALM_AFTER_MS || now - this.lookedMs > CALM_FRAME_MS || books.outbox.length > 0;
  }

  errand(): Errand {
    const { report } = watch.state;
    this.floorId = floor.state.floorId;
    this.lookedMs = performance.now();
    if (!report || isRefusal(report.calibration)) return { instructions: [], wantsReport: !report };
    const { hills } = session.state;
    const ofHills: Instruction[] = hills === this.hills ? [] : [{ type: 'hills', hills }];
    const briefing = brief(tableOf(session.state), report, books.ledger);
    const instructions = [...ofHills, ...books.outbox, ...briefing.instructions];
    Object.assign(books, { ledger: briefing.ledger, outbox: [] });
    this.hills = hills;
    return { instructions, wantsReport: false };
  }

  hear({ result, report: news }: Seen): void {
    if (this.floorId !== floor.state.floorId) return;
    const eye = isRefusal(result) ? null : result.camera.position;
    const isPropped = eye && this.eye && distance3(eye, this.eye) === 0;
    this.eye = eye;
    if (news) watch.set({ report: news, countdown: countdownIn(news) });
    const { report, countdown } = watch.state;
    if (news || !isPropped || report?.status !== 'watching') this.stirredMs = performance.now();
    if (countdown) this.countAloud(countdown);
    // The players are looking at their toys, and not at the phone.
    if (news?.events.some(({ type }) => type === 'question') && questionDue(session.state, watch.state))
      speak('Who is in the ring?');
    // A mend on its way is newer than any report, and a paused battle is put back by its own marks.
    if (report && books.outbox.length === 0 && session.state.stage !== 'resume')
      this.take(news ?? { ...report, events: [] });
  }

  /** An old report is taken again, since the battle may have come to need it: a part thrown early, or an order done. */
  private take(report: TrackReport): void {
    const remarks = [...takeUnits(report), ...takeParts(report)];
    if (remarks.length === 0) return;
    const text = remarks.map((remark) => remark.text).join(' ');
    watch.set({ remark: { tone: (remarks.find(({ tone }) => tone === 'warning') ?? remarks[0]).tone, text } });
    speak(text);
  }

  private countAloud(countdown: Countdown): void {
    const [text, atMs] = [countdownText(countdown), performance.now()];
    if (text === this.spoken.text || atMs - this.spoken.atMs < SPEAK_EVERY_MS) return;
    this.spoken = { text, atMs };
    speak(text);
  }
}
