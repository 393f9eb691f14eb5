import { OWN_TERRAINS, SAVED_DUEL } from '../../archive/base-battle';
import { type Duel, type DuelResult, replay, resultOf } from '../../base-battle/duel';
import { type Game, play } from '../../base-battle/rules/game';
import type { Move } from '../../base-battle/rules/move';
import type { Refusal } from '../../base-battle/rules/refusal';
import type { Terrain } from '../../base-battle/terrain/terrain';
import { type Loaded, Slot, type Written } from '../../storage/slot';
import { Store } from '../store';
import { randomSeed } from './bot';

export type DuelChoice = Pick<Duel, 'terrain' | 'opponent' | 'beginner'>;
export type Shelf = 'duel' | 'terrains';

export interface Trouble {
  readonly message: string;
  /** Saved data that cannot be read is in the way. */
  readonly isBlocked: boolean;
}

interface Playroom {
  readonly isOpen: boolean;
  readonly current: { readonly duel: Duel; readonly game: Game } | null;
  readonly lastResult: DuelResult | null;
  readonly ownTerrains: Terrain[];
  readonly troubles: Readonly<Partial<Record<Shelf, Trouble>>>;
}

/** It outlives the screen, so a game goes on across tabs even when it cannot be saved. */
export const playroom = new Store<Playroom>({
  isOpen: false,
  current: null,
  lastResult: null,
  ownTerrains: [],
  troubles: {},
});

const slots = { duel: new Slot(SAVED_DUEL.name, SAVED_DUEL), terrains: new Slot(OWN_TERRAINS.name, OWN_TERRAINS) };

function report(shelf: Shelf, outcome: Loaded<unknown> | Written): void {
  const { troubles } = playroom.state;
  const trouble =
    'message' in outcome
      ? { message: outcome.message, isBlocked: outcome.kind === 'unreadable' || outcome.why === 'unreadable' }
      : undefined;
  if (trouble || troubles[shelf]) playroom.set({ troubles: { ...troubles, [shelf]: trouble } });
}

async function save(shelf: Shelf): Promise<void> {
  const { current, lastResult, ownTerrains } = playroom.state;
  if (shelf === 'terrains') report(shelf, await slots.terrains.save(ownTerrains));
  else if (current) report(shelf, await slots.duel.save({ duel: current.duel, lastResult }));
}

function resume(duel: Duel): void {
  const played = replay(duel);
  if (played.ok) playroom.set({ current: { duel, game: played.game } });
}

export async function openPlayroom(): Promise<void> {
  if (playroom.state.isOpen) return;
  const [saved, terrains] = await Promise.all([slots.duel.load(), slots.terrains.load()]);
  if (playroom.state.isOpen) return;
  report('duel', saved);
  report('terrains', terrains);
  if (saved.kind === 'loaded') resume(saved.value.duel);
  playroom.set({
    isOpen: true,
    lastResult: saved.kind === 'loaded' ? saved.value.lastResult : null,
    ownTerrains: terrains.kind === 'loaded' ? terrains.value : [],
  });
}

export async function setAside(shelf: Shelf): Promise<void> {
  report(shelf, await slots[shelf].setAside());
  await save(shelf);
}

export function startDuel({ terrain, opponent, beginner }: DuelChoice): void {
  resume({ id: `${Date.now()}-${randomSeed()}`, terrain, opponent, beginner, seed: randomSeed(), moves: [] });
  void save('duel');
}

/** Plays a move for whoever is active, or says why not. */
export function makeMove(move: Move): Refusal | null {
  const { current, lastResult } = playroom.state;
  if (!current) return 'game-over';
  const played = play(current.game, move);
  if (!played.ok) return played.refusal;
  const { game } = played;
  const duel = { ...current.duel, moves: [...game.moves] };
  playroom.set({ current: { duel, game }, lastResult: resultOf(duel, game, new Date()) ?? lastResult });
  void save('duel');
  return null;
}

const terrainsBesides = ({ name }: Terrain): Terrain[] => playroom.state.ownTerrains.filter((own) => own.name !== name);

/** It replaces the player's terrain of the same name, as they will load a file again after each edit. */
export function keepTerrain(terrain: Terrain): void {
  playroom.set({ ownTerrains: [...terrainsBesides(terrain), terrain] });
  void save('terrains');
}

export function removeTerrain(terrain: Terrain): void {
  playroom.set({ ownTerrains: terrainsBesides(terrain) });
  void save('terrains');
}
