import { useState } from 'react';
import { type Held, litNodes, readTap } from '../../../base-battle/picking';
import type { DuelGame } from '../../../base-battle/rules/game';
import type { DuelMove } from '../../../base-battle/rules/move';
import type { DuelRefusal } from '../../../base-battle/rules/refusal';
import type { Troop } from '../../../base-battle/troops';

/** What the player's taps have come to since the last move. */
interface HandTaps {
  readonly held: Held;
  readonly rackIndex?: number;
  readonly refusal?: DuelRefusal;
  readonly refusedNode?: number;
  readonly shownRegion?: number;
}

export interface Hand extends HandTaps {
  readonly lit: readonly number[];
  readonly attempt: (move: DuelMove) => void;
  readonly tapRack: (troop: Troop, index: number) => void;
  /** False if the tap is no part of a move. */
  readonly tapNode: (node: number) => boolean;
  readonly tapRegion: (region: number) => void;
}

const NO_TAPS: HandTaps = { held: null };

export function useHand(
  game: DuelGame,
  moves: readonly DuelMove[],
  onMove: (move: DuelMove) => DuelRefusal | null,
): Hand {
  const [state, setState] = useState({ game, taps: NO_TAPS });
  const taps = state.game === game ? state.taps : NO_TAPS;
  const { held, rackIndex, shownRegion } = taps;
  const set = (next: HandTaps): void => setState({ game, taps: next });
  const attempt = (move: DuelMove): void => {
    const refusal = onMove(move);
    if (refusal) set({ held, rackIndex, refusal, refusedNode: 'node' in move ? move.node : undefined });
  };
  return {
    ...taps,
    lit: litNodes(moves, held),
    attempt,
    tapRack: (troop, index) => set(index === rackIndex ? NO_TAPS : { held: { troop }, rackIndex: index }),
    tapRegion: (region) => set({ held, rackIndex, shownRegion: region === shownRegion ? undefined : region }),
    tapNode: (node) => {
      // A troop picked up only to read about it must not get in the way of an effect.
      const tap = readTap(moves, held, node) ?? readTap(moves, null, node);
      if (tap && 'move' in tap) attempt(tap.move);
      else if (tap) set(tap);
      return tap !== null;
    },
  };
}
