import { botMove } from '../../src/base-battle/bots/bot';
import { USUAL_PLAYOUTS } from '../../src/base-battle/bots/match';
import { newGame, play } from '../../src/base-battle/rules/game';
import { viewOf } from '../../src/base-battle/rules/view';
import { boardOf } from '../../src/base-battle/terrain/board';
import { TERRAINS } from '../../src/base-battle/terrain/built-in';
import { mean } from '../../src/geometry/statistics';
import { cpuMs } from './timing';

/** The search plays blue against the greedy bot, once on each terrain. */
export default async function () {
  const times: number[] = [];
  for (const terrain of TERRAINS) {
    let game = newGame(boardOf(terrain), 1);
    while (!game.table.ending) {
      const { active, step } = game.table;
      const view = viewOf(game, active);
      const ms = cpuMs(() => {
        game = play(game, botMove(active ? 'greedy' : 'search', view, 1, { playouts: USUAL_PLAYOUTS })).game;
      });
      if (active === 0 && step === 'turn') times.push(ms);
    }
  }
  const note = `${USUAL_PLAYOUTS} playouts, mean of ${times.length} turns`;
  return [{ figure: 'Base battle search, ms a move', value: mean(times), atMost: 75, note }];
}
