import '../no-eval';
import { expose } from 'comlink';
import { botMove } from '../../base-battle/bots/bot';
import type { BotName } from '../../base-battle/bots/names';
import type { DuelMove } from '../../base-battle/rules/move';
import type { PlayerView } from '../../base-battle/rules/view';
import { holdLifeline } from '../workers/lifeline';

const THINKING_MS = 1000;
/** More than a fast phone plays in that time. */
const MOST_PLAYOUTS = 200_000;

function think(bot: BotName, view: PlayerView, seed: number): DuelMove {
  const deadline = performance.now() + THINKING_MS;
  return botMove(bot, view, seed, { playouts: MOST_PLAYOUTS, isTimeUp: () => performance.now() > deadline });
}

const thinker = { think, holdLifeline };

export type Thinker = typeof thinker;

expose(thinker);
