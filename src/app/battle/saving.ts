// Every tap is saved, so that bedtime and a flat battery lose nothing. The keeper shows and retries what fails.
import { MUSTER, type SavedMuster } from '../../archive/muster';
import { PAUSED_BATTLE } from '../../archive/paused-battle';
import { isSame } from '../../archive/plain';
import { UNITS } from '../../archive/shelves';
import { type BattleLog, type Game, replay } from '../../combat/battle/log';
import { rematchOf } from '../../combat/battle/setup/rematch';
import { battleIdOf } from '../../combat/campaign/report';
import { withTiersOf } from '../../referee/battle/enlist';
import { withdrawReport } from '../../storage/diary-changes';
import { Slot } from '../../storage/slot';
import { keeper } from '../keeping/keeper';
import { Store } from '../store';
import { changeUnit } from '../war/units';
import { now, recordBattle } from '../war/writing';
import { filePhotos } from './photo-roll';
import { NOT_POINTING, session } from './session';

const battleSlot = new Slot(keeper, PAUSED_BATTLE);
const musterSlot = new Slot(keeper, MUSTER);

export const saving = new Store({ loaded: false });

const IN_LOBBY = { ...NOT_POINTING, stage: 'lobby', watching: false } as const;

let queue: Promise<unknown> = Promise.resolve();
let kept: SavedMuster = { muster: session.state.muster, isOpen: false };

/** Keeps saves in the order of their taps, since an entry takes a few reads to write. */
export function inTurn(write: () => unknown): void {
  queue = queue.then(write).catch(reportError);
}

async function teachRoster({ battle }: Game): Promise<void> {
  for (const fighter of rematchOf(battle).units) {
    const unit = fighter.rosterId && (await keeper.get(UNITS, fighter.rosterId));
    if (unit && !isSame(unit, withTiersOf(unit, fighter)))
      changeUnit(unit.id, (stored) => withTiersOf(stored, fighter));
  }
}

/**
 * A finished battle's entry is written before its last tap is. A tab that closes between the two has lost only that tap,
 * and playing it again rewrites the same entry.
 */
export function save(game: Game, before: Game | null): void {
  const id = battleIdOf(game.log);
  const isEndUndone =
    before?.battle.waiting.kind === 'over' && game.battle.waiting.kind !== 'over' && battleIdOf(before.log) === id;
  if (game.battle.waiting.kind === 'over') inTurn(() => recordBattle(game.log));
  inTurn(() => void battleSlot.save(game.log, ...(isEndUndone ? [withdrawReport(id, now())] : [])));
  inTurn(() => filePhotos(game));
  if (game.battle.waiting.kind === 'over') inTurn(() => teachRoster(game));
}

function saveMuster(): void {
  const { muster, musterIsOpen: isOpen } = session.state;
  if (muster === kept.muster && isOpen === kept.isOpen) return;
  const saved = { muster, isOpen };
  kept = saved;
  inTurn(() => void musterSlot.save(saved));
}

/** A tab that another has overtaken steps back to the lobby, so that only one of them plays on. */
function adoptBattle(log: BattleLog): void {
  const replayed = replay(log);
  if (replayed.ok) session.set({ game: replayed.game, ...(session.state.stage !== 'muster' && IN_LOBBY) });
}

function adoptMuster(saved: SavedMuster): void {
  const { muster, isOpen } = saved;
  kept = saved;
  const brush = { army: muster.armies[0].id, size: 'figure' } as const;
  const leaves = session.state.stage === 'muster' && IN_LOBBY;
  session.set({ muster, musterIsOpen: isOpen, earlierMusters: [], brush, ...leaves });
}

async function load(): Promise<void> {
  const [log, saved] = await Promise.all([battleSlot.load(), musterSlot.load()]);
  if (log) adoptBattle(log);
  if (saved) adoptMuster(saved);
  saving.set({ loaded: true });
  session.subscribe(saveMuster);
  battleSlot.follow(adoptBattle);
  musterSlot.follow(adoptMuster);
}

export const whenLoaded = load();
