import { expect } from 'vitest';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { openGame, play } from '../../../src/combat/battle/log';
import { unitOf } from '../../../src/combat/battle/queries/lookup';
import { previewAttack } from '../../../src/combat/battle/queries/preview';
import { createSetup, type SetupDraft } from '../../../src/combat/battle/setup/create-setup';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { tablePoint } from '../../../src/geometry/units';

export const at = (x, y = 0, z = 0) => tablePoint(x, y, z);

/** A 2 cm cube, so that a gap along an axis is the distance less 2. Red looks along +x, and the others back at it. */
export const toy = (id, army, size, x, y = 0, more = {}) => ({
  id,
  name: id,
  army,
  size,
  at: at(x, y),
  facingDeg: army === 'red' ? 0 : 180,
  shape: boxShape(2, 2, 2),
  ...more,
});

export const gun = (tier, more = {}) => ({ parts: [{ id: 'gun', name: 'gun', kind: 'weapon', tier, ...more }] });

export const block = (id, kind, x, y, length, width, height) => ({
  id,
  kind,
  body: bodyAt(boxShape(length, width, height), at(x, y), 0),
});

export function accepted(result) {
  if (!result.ok) throw new Error(`Refused: ${result.refusal.message}`);
  return result;
}

export const setupOf = (units, more: Partial<SetupDraft> = {}) =>
  createSetup({ armies: armiesFor('sparring'), units, ...more });

/** A game in progress, and the taps that tests make on it. */
export class Table {
  constructor(units, more = {}, starter = 'red') {
    this.game = accepted(openGame(setupOf(units, more))).game;
    this.story = [];
    if (starter) this.play({ type: 'start', army: starter, overrule: true });
  }

  get battle() {
    return this.game.battle;
  }

  get waiting() {
    return this.battle.waiting;
  }

  get actionsLeft() {
    return this.battle.turn.active?.actionsLeft;
  }

  get told() {
    return this.game.happenings.map(({ text }) => text);
  }

  unit(id) {
    return unitOf(this.battle, id);
  }

  play(...events) {
    this.game = accepted(play(this.game, ...events)).game;
    this.story.push(...this.game.happenings);
    return this;
  }

  /** The reason, or null if the event would be accepted. */
  refusalOf(event) {
    return play(this.game, event).refusal?.reason ?? null;
  }

  preview(unit, target, more = {}) {
    return accepted(previewAttack(this.battle, { unit, target, ...more }));
  }

  attack(unit, target, more = {}) {
    return this.play(this.preview(unit, target, more).event);
  }

  roll(...faces) {
    for (const face of faces) this.play({ type: 'roll', roll: { face } });
    return this;
  }

  /** Gives up the last parts for as long as the battle asks. */
  shed() {
    while (this.waiting.kind === 'lose') {
      const parts = this.unit(this.waiting.unit).parts.slice(-this.waiting.count);
      this.play({ type: 'lose', parts: parts.map(({ id }) => id) });
    }
    return this;
  }

  /** Every roll hits and every dodge fails. */
  resolve() {
    while (this.shed().waiting.kind === 'roll') this.roll(this.waiting.purpose === 'dodge' ? 1 : 6);
    return this;
  }

  wound(unit, times = 1) {
    for (let count = 0; count < times; count++) this.play({ type: 'wound', unit }).shed();
    return this;
  }

  place(id, x, y = 0, z = 0) {
    return this.play({ type: 'place', id, at: at(x, y, z) });
  }

  pass(turns = 1) {
    for (let count = 0; count < turns; count++) this.play({ type: 'endTurn' });
    return this;
  }
}

/** A red hero with a gun of this tier, and a blue figure `gapCm` in front of it. */
export const duel = (tier, gapCm, foe = {}, more = {}) =>
  new Table([toy('hero', 'red', 'figure', 0, 0, gun(tier)), toy('foe', 'blue', 'figure', gapCm + 2, 0, foe)], more);

export const near = (x, y = 0, z = 0) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });
