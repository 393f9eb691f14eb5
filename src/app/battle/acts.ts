// Every change to the set-up or the battle goes through here.
import { autoEvents } from '../../combat/battle/commander/autoplay';
import { nextOrder } from '../../combat/battle/commander/planner';
import type { BattleEvent } from '../../combat/battle/events';
import { unitFaults } from '../../combat/battle/faults';
import { type Game, openGame, play } from '../../combat/battle/log';
import { promptOf } from '../../combat/battle/prompt';
import type { Setup } from '../../combat/battle/setup';
import type { Mode } from '../../combat/battle/tables';
import { Dice } from '../../dice/generator';
import { amend, playOn } from '../../referee/battle/flow';
import { type Correction, corrected, type Muster, newMuster, setupOf } from '../../referee/battle/muster';
import { undoKeepingPlaces } from '../../referee/watch/mends';
import { settings } from '../settings';
import { save } from './saving';
import { NOT_POINTING, type Session, session } from './session';
import { speak } from './speech';

export const dice = new Dice(crypto.getRandomValues(new Uint32Array(1))[0]);

function show(game: Game, also: Partial<Session>): void {
  session.set({ game, ...also });
  void save(game);
}

function announce({ battle, happenings }: Game): void {
  const told = happenings.filter(({ kind }) => kind !== 'over' && kind !== 'corrected').map(({ text }) => text);
  speak([...told, nextOrder(battle)?.text ?? promptOf(battle)].join(' '));
}

/** Plays one tap's events. The answer is the refusal's sentence, or null. */
function tryEvents(events: readonly BattleEvent[], also: Partial<Session>): string | null {
  const played = session.state.game && play(session.state.game, ...events);
  if (!played?.ok) return played?.refusal.message ?? null;
  const game = playOn(played.game, dice, settings.state.rollForCommander);
  const sameTurn = game.battle.turn?.army === session.state.game?.battle.turn?.army;
  show(game, { chosen: sameTurn ? session.state.chosen : null, ...also });
  if (game.happenings.length > 0) announce(game);
  return null;
}

/** Plays events and puts away whatever was open, but for what `keep` holds. */
export function act(events: readonly BattleEvent[], keep: Partial<Session> = {}): void {
  const advice = tryEvents(events, { ...NOT_POINTING, ...keep });
  if (advice) session.set({ advice, sheet: null });
}

/** The app answers whatever the battle is waiting for. */
export function actForMe(): void {
  const { game } = session.state;
  if (game) act(autoEvents(game.battle, dice));
}

export function changeMuster(muster: Muster, also: Partial<Session> = {}): void {
  const { muster: before, earlierMusters, brush } = session.state;
  const army = muster.armies.some(({ id }) => id === brush.army) ? brush.army : muster.armies[0].id;
  session.set({
    muster,
    earlierMusters: [...earlierMusters, before],
    brush: { ...brush, army },
    advice: null,
    ...also,
  });
}

/** Corrects the set-up or the battle, leaving any sheet open. The answer is why it cannot be done, or null. */
export function correct(correction: Correction): string | null {
  if (session.state.stage !== 'muster') return tryEvents([correction], { advice: null });
  const muster = corrected(session.state.muster, correction);
  const [fault] = setupOf(muster).units.flatMap(unitFaults);
  if (!fault) changeMuster(muster);
  return fault ?? null;
}

/** A correction that the camera made unasked, which is no tap of its own to undo. */
export function correctQuietly(correction: Correction): void {
  const { stage, game, muster } = session.state;
  if (stage === 'muster') session.set({ muster: corrected(muster, correction) });
  else if (game) show(amend(game, [correction]), {});
}

export function openMuster(mode: Mode): void {
  const muster = newMuster(mode);
  const brush = { army: muster.armies[0].id, size: 'figure' } as const;
  session.set({ ...NOT_POINTING, stage: 'muster', muster, earlierMusters: [], brush, sightings: {}, hills: [] });
}

export function openFight(setup: Setup): void {
  const opened = openGame(setup);
  if (opened.ok) show(opened.game, { ...NOT_POINTING, stage: 'fight', chosen: null, watching: false });
  else session.set({ advice: opened.refusal.message });
}

export const canTakeBack = ({ stage, game, muster, earlierMusters }: Session): boolean =>
  stage === 'muster' ? earlierMusters.length > 0 : Boolean(game?.log.entries.length) || muster.toys.length > 0;

/** Takes back the last tap, and from the start of a battle goes back to its set-up. */
export function takeBack(): void {
  const { stage, game, muster, earlierMusters } = session.state;
  const calm = { ...NOT_POINTING, watching: false };
  if (stage === 'muster')
    session.set({ ...calm, muster: earlierMusters.at(-1) ?? muster, earlierMusters: earlierMusters.slice(0, -1) });
  else if (game?.log.entries.length) show(undoKeepingPlaces(game), calm);
  else session.set({ ...calm, stage: 'muster' });
}
