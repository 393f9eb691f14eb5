// Every change to the set-up or the battle goes through here.

import { autoEvents } from '../../combat/battle/commander/autoplay';
import { nextOrder } from '../../combat/battle/commander/planner';
import type { BattleEvent } from '../../combat/battle/events';
import { type Game, openGame, play } from '../../combat/battle/log';
import { readyUnits } from '../../combat/battle/queries/choices';
import { unitFaults } from '../../combat/battle/setup/faults';
import { rematchOf } from '../../combat/battle/setup/rematch';
import type { Setup } from '../../combat/battle/setup/setup';
import type { Battle } from '../../combat/battle/state';
import type { Mode } from '../../combat/battle/tables';
import { Dice } from '../../dice/generator';
import { callOf } from '../../referee/battle/calls';
import { amend, playOn } from '../../referee/battle/flow';
import { choresOf } from '../../referee/battle/hits';
import { type Correction, corrected, type Muster, newMuster, setupOf } from '../../referee/battle/muster';
import { unlabelled } from '../../referee/camera/labels';
import { undoKeepingPlaces } from '../../referee/camera/propose';
import { freshId } from '../../storage/fresh-id';
import { objectLabelled } from '../../vision/track/objects/scene';
import { scene } from '../floor/scene-store';
import { randomSeed } from '../random-seed';
import { settings } from '../settings';
import { save } from './saving';
import { NOT_POINTING, ownMuster, type Session, session } from './session';
import { soundOut } from './sounds';
import { speak } from './speech';

export const dice = new Dice(randomSeed());

function show(game: Game, also: Partial<Session>): void {
  const before = session.state.game;
  session.set({ game, ...also });
  save(game, before);
}

/** Plays one tap's events. The answer is the refusal's sentence, or null. */
function tryEvents(events: readonly BattleEvent[], also: Partial<Session>): string | null {
  const played = session.state.game && play(session.state.game, ...events);
  if (!played?.ok) return played?.refusal.message ?? null;
  const game = playOn(played.game, dice, settings.state.rollForCommander);
  const sameTurn = game.battle.turn?.army === session.state.game?.battle.turn?.army;
  // An aim that was kept through a move ends with the unit's last action.
  const isSpent = also.aim && !(sameTurn && readyUnits(game.battle).some(({ id }) => id === also.aim?.unit));
  const chores = settings.state.battleCamera && !session.state.watching ? choresOf(game) : [];
  show(game, { chosen: sameTurn ? session.state.chosen : null, ...also, chores, ...(isSpent && { aim: null }) });
  soundOut(game.happenings);
  if (game.happenings.length > 0) speak(callOf(game, nextOrder(game.battle)));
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

/** The side for the next toy may have left the set-up. */
const brushFor = ({ armies }: Muster, brush: Session['brush']): Session['brush'] =>
  armies.some(({ id }) => id === brush.army) ? brush : { ...brush, army: armies[0].id };

export function changeMuster(muster: Muster, also: Partial<Session> = {}): void {
  const { muster: before, earlierMusters, brush } = session.state;
  const holds = ({ toys }: Muster, id: string): boolean => toys.some((toy) => toy.id === id);
  // A new toy may get the id of one that left, whose object kept its label for an undo.
  scene.command(...unlabelled(scene.state, (id) => holds(before, id) || !holds(muster, id)));
  session.set({
    muster,
    earlierMusters: [...earlierMusters, before],
    brush: brushFor(muster, brush),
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

export function beginMuster(muster: Muster): void {
  const brush = { army: muster.armies[0].id, size: 'figure' } as const;
  scene.command(...unlabelled(scene.state));
  const fresh = { muster, musterIsOpen: true, earlierMusters: [], offered: null, chosen: null, brush };
  session.set({ ...NOT_POINTING, stage: 'muster', ...fresh, doubts: [], isLookingAround: !muster.scene });
}

export const openMuster = (mode: Mode): void => beginMuster({ ...newMuster(mode), id: freshId() });

export function returnTo(stage: 'muster' | 'resume'): void {
  scene.command(...unlabelled(scene.state));
  session.set({ ...NOT_POINTING, stage, putBack: 0, offered: null, searched: null, doubts: [] });
}

function openFight(setup: Setup, also: Partial<Session>): void {
  const opened = openGame(setup);
  const fresh = { stage: 'fight', chosen: null, watching: false, doubts: [] } as const;
  if (opened.ok) show(opened.game, { ...NOT_POINTING, ...fresh, ...also });
  else session.set({ advice: opened.refusal.message });
}

export const startFight = (): void =>
  openFight(setupOf(session.state.muster), { musterIsOpen: false, isLookingAround: false });

export function rematch(battle: Battle): void {
  const [id, muster] = [freshId(), ownMuster(session.state)];
  openFight({ ...rematchOf(battle), id }, muster ? { muster: { ...muster, id, scene: undefined } } : {});
}

/** The camera would only put back a place that it gave before the first tap. */
const hasTaps = ({ log: { entries } }: Game): boolean =>
  entries.length > 1 ||
  entries.flat().some((event) => event.type !== 'place' || !objectLabelled(scene.state, event.id));

export const canTakeBack = (state: Session): boolean =>
  state.stage === 'muster'
    ? state.earlierMusters.length > 0
    : (state.game !== null && hasTaps(state.game)) || ownMuster(state) !== null;

/** Takes back the last tap, and from the start of a battle goes back to its set-up. */
export function takeBack(): void {
  const { stage, game, muster, earlierMusters, brush } = session.state;
  const calm = { ...NOT_POINTING, watching: false, doubts: [], isLookingAround: false };
  if (stage === 'muster') {
    const earlier = earlierMusters.at(-1) ?? muster;
    scene.command(...unlabelled(scene.state, (id) => earlier.toys.some((toy) => toy.id === id && toy.seen)));
    session.set({
      ...calm,
      muster: earlier,
      earlierMusters: earlierMusters.slice(0, -1),
      brush: brushFor(earlier, brush),
    });
  } else if (game && hasTaps(game)) show(undoKeepingPlaces(game), calm);
  else session.set({ ...calm, stage: 'muster', musterIsOpen: true });
}
