import { openGame, play } from '../../../src/combat/battle/log';
import { createSetup } from '../../../src/combat/battle/setup/create-setup';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { tablePoint } from '../../../src/geometry/units';

export function played(game, ...events) {
  const next = play(game, ...events);
  if (!next.ok) throw new Error(next.refusal.message);
  return next.game;
}

/** A figure's footprint is 2 cm long, so two that face each other along x are 2 cm nearer than their centres. */
export const toy = (id, army, x, traits = {}) => ({
  id,
  name: id,
  army,
  size: 'figure',
  at: tablePoint(x, 0, 0),
  parts: [{ id: `${id}-gun`, tier: 2 }],
  ...traits,
});

/** A battle on Red's first turn. */
export function started(units, draft = {}) {
  const opened = openGame(createSetup({ armies: armiesFor('sparring'), units, ...draft }));
  if (!opened.ok) throw new Error(opened.refusal.message);
  return played(opened.game, { type: 'start', army: 'red', overrule: true });
}

export const duel = (gapCm, mine = {}, theirs = {}, draft = {}) =>
  started([toy('hero', 'red', 0, mine), toy('foe', 'blue', gapCm + 2, theirs)], draft);
