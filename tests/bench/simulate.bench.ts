// What one step of the commander's battle costs, as the armies grow.
import { playOut } from '../../src/combat/battle/commander/simulation';
import { parseArmies } from '../../src/combat/battle/setup/armies';
import { Dice } from '../../src/dice/generator';
import { opened } from '../combat/campaign/war';
import { cpuMs } from './timing';

function stepMs(units: number) {
  const armies = ['Red', 'Blue'].map((name) => ({ name, units: Array(units).fill({ size: 'figure' }) }));
  const { battle } = opened(parseArmies(new TextEncoder().encode(JSON.stringify({ armies }))).value);
  let steps = 0;
  return cpuMs(() => playOut(battle, battle.armies[0].id, new Dice(1), () => steps++)) / steps;
}

export default function simulate() {
  const [, few, many] = [10, 10, 100].map(stepMs);
  return [
    {
      figure: 'a step with 100 a side, over one with 10',
      value: many / few,
      atMost: 10,
      note: `${many.toFixed(2)} ms against ${few.toFixed(2)} ms`,
    },
  ];
}
