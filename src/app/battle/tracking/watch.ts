import type { Instruction } from '../../../referee/camera/errand';
import { EMPTY_LEDGER, type Ledger, type Remark, type Table } from '../../../referee/camera/ledger';
import type { Countdown } from '../../../referee/camera/purpose';
import type { Question, TrackReport } from '../../../referee/track/report';
import { floor } from '../../floor/floor';
import { Store } from '../../store';
import { boardOf, type Session } from '../session';

export interface Watch {
  /** The tracker's latest word, or null while it is not following this battle. */
  readonly report: TrackReport | null;
  readonly remark: Remark | null;
  readonly countdown: Countdown | null;
  /** The unit that the camera last saw put down, which wears its name in case that is wrong. */
  readonly handled: string | null;
  /** The loose part that the players have asked for. */
  readonly sought: string | null;
}

export const NOT_WATCHING: Watch = { report: null, remark: null, countdown: null, handled: null, sought: null };

/** What the screen shows of the tracker. */
export const watch = new Store<Watch>(NOT_WATCHING);

/** What passes between the battle and the tracker. It changes with every frame, and nothing draws it. */
export const books: { ledger: Ledger; outbox: readonly Instruction[] } = { ledger: EMPTY_LEDGER, outbox: [] };

floor.onNewFloor(() => {
  Object.assign(books, { ledger: EMPTY_LEDGER, outbox: [] });
  watch.set(NOT_WATCHING);
});

/** The tracker's question, unless the players are in the middle of something. Its card and its ring come and go together. */
export function questionDue(
  { stage, game, aim, tool, doubts, sheet }: Session,
  { report }: Watch,
): Question | undefined {
  const isBetweenActions = stage === 'muster' || (!aim && game?.battle.waiting.kind === 'action');
  const hasOtherRing = doubts.length > 0 || stage === 'resume' || sheet?.kind === 'who';
  return isBetweenActions && !tool && !hasOtherRing ? report?.questions.at(0) : undefined;
}

export const tableOf = (state: Session): Table => ({
  board: boardOf(state),
  game: state.stage === 'muster' ? null : state.game,
  isFighting: state.stage === 'fight',
  chosen: state.chosen,
  sightings: state.sightings,
});
