import { OWN_TERRAINS, SAVED_DUEL, type SavedDuel } from '../../archive/base-battle';
import { type Duel, type DuelResult, replay, resultOf } from '../../base-battle/duel';
import { type DuelGame, play } from '../../base-battle/rules/game';
import type { DuelMove } from '../../base-battle/rules/move';
import type { DuelRefusal } from '../../base-battle/rules/refusal';
import type { DuelTerrain } from '../../base-battle/terrain/terrain';
import { Slot } from '../../storage/slot';
import { keeper } from '../keeping/keeper';
import { dismissFlash, flash } from '../kit/flash';
import { holdUpdatesWhile } from '../offline/battle-lock';
import { randomSeed } from '../random-seed';
import { Store } from '../store';

export type DuelChoice = Pick<Duel, 'terrain' | 'opponent' | 'beginner'>;

interface Playroom {
  readonly isOpen: boolean;
  readonly current: { readonly duel: Duel; readonly game: DuelGame } | null;
  readonly lastResult: DuelResult | null;
  readonly ownTerrains: DuelTerrain[];
}

/** It outlives the screen, so a game goes on across tabs even when it cannot be saved. */
export const playroom = new Store<Playroom>({
  isOpen: false,
  current: null,
  lastResult: null,
  ownTerrains: [],
});

holdUpdatesWhile(playroom, ({ current }) => current !== null && current.game.table.step !== 'over');

/** A bot that starts has made this many before the players have done anything. */
const MOST_MOVES_TO_GO_BACK = 3;

const slots = { duel: new Slot(keeper, SAVED_DUEL), terrains: new Slot(keeper, OWN_TERRAINS) };

function saveDuel(): void {
  const { current, lastResult } = playroom.state;
  if (current) void slots.duel.save({ duel: current.duel, lastResult });
}

function changeTerrains(revise: (terrains: DuelTerrain[]) => DuelTerrain[]): void {
  playroom.set({ ownTerrains: revise(playroom.state.ownTerrains) });
  void slots.terrains.change((terrains = []) => revise(terrains));
}

function resume(duel: Duel): void {
  const played = replay(duel);
  if (played.ok) playroom.set({ current: { duel, game: played.game } });
}

function adopt({ duel, lastResult }: SavedDuel): void {
  resume(duel);
  playroom.set({ lastResult });
}

export async function openPlayroom(): Promise<void> {
  if (playroom.state.isOpen) return;
  const [saved, ownTerrains = []] = await Promise.all([slots.duel.load(), slots.terrains.load()]);
  if (playroom.state.isOpen) return;
  if (saved) adopt(saved);
  playroom.set({ isOpen: true, ownTerrains });
  slots.duel.follow(adopt);
  slots.terrains.follow((terrains) => playroom.set({ ownTerrains: terrains }));
}

export function startDuel({ terrain, opponent, beginner }: DuelChoice): void {
  const { current, lastResult } = playroom.state;
  const goBack = (): void => {
    playroom.set({ current, lastResult });
    saveDuel();
  };
  if (current) flash('The last game is put away.', goBack);
  resume({ id: `${Date.now()}-${randomSeed()}`, terrain, opponent, beginner, seed: randomSeed(), moves: [] });
  saveDuel();
}

/** Plays a move for whoever is active, or says why not. */
export function makeMove(move: DuelMove): DuelRefusal | null {
  const { current, lastResult } = playroom.state;
  if (!current) return 'game-over';
  const played = play(current.game, move);
  if (!played.ok) return played.refusal;
  const { game } = played;
  // Once the new game is under way, going back would lose it in turn.
  if (game.moves.length > MOST_MOVES_TO_GO_BACK) dismissFlash();
  const duel = { ...current.duel, moves: [...game.moves] };
  playroom.set({ current: { duel, game }, lastResult: resultOf(duel, game, new Date()) ?? lastResult });
  saveDuel();
  return null;
}

const besides = ({ name }: DuelTerrain, terrains: DuelTerrain[]): DuelTerrain[] =>
  terrains.filter((own) => own.name !== name);

/** It replaces the player's terrain of the same name, as they will load a file again after each edit. */
export function keepTerrain(terrain: DuelTerrain): void {
  changeTerrains((terrains) => [...besides(terrain, terrains), terrain]);
}

export function removeTerrain(terrain: DuelTerrain): void {
  changeTerrains((terrains) => besides(terrain, terrains));
}
