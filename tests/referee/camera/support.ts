import { nextOrder } from '../../../src/combat/battle/commander/planner';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { unitOf } from '../../../src/combat/battle/queries/lookup';
import { cm, tablePoint } from '../../../src/geometry/units';
import { boardOfBattle, pieceOn } from '../../../src/referee/battle/board';
import { amend } from '../../../src/referee/battle/flow';
import { brief } from '../../../src/referee/camera/briefing';
import { EMPTY_LEDGER } from '../../../src/referee/camera/ledger';
import { partNews } from '../../../src/referee/camera/parts';
import { countdownOf } from '../../../src/referee/camera/purpose';
import { unitNews } from '../../../src/referee/camera/units';
import { played } from '../battle/support';

export const sightingAt = (x, y = 0) => ({ body: bodyAt(boxShape(2, 2, 4), tablePoint(x, y, 0), 0), ground: cm(0) });

/** A battle under a tracker whose reports are written by the test. */
export class Watched {
  constructor(game) {
    Object.assign(this, { game, ledger: EMPTY_LEDGER, chosen: null, isFighting: true, remarks: [] });
    this.sightings = Object.fromEntries(game.battle.units.map(({ id, at }) => [id, sightingAt(at.x, at.y)]));
    this.report = { units: [], parts: [], questions: [], events: [] };
    this.brief();
    this.report.units = game.battle.units.map(({ id, at, facingDeg }) => {
      return { id, place: at, sighting: this.sightings[id], state: 'seen', facingDeg, toppled: false };
    });
  }

  get situation() {
    const { game, chosen, sightings, isFighting } = this;
    return { game, chosen, sightings, isFighting, board: boardOfBattle(game.battle), order: nextOrder(game.battle) };
  }

  get actionsLeft() {
    return this.game.battle.turn.active?.actionsLeft;
  }

  get told() {
    return [...this.game.happenings, ...this.remarks].map(({ text }) => text).join(' ');
  }

  at(id) {
    const { x, y } = (this.game.battle.loose.find((part) => part.id === id) ?? unitOf(this.game.battle, id)).at;
    return [x, y].map((length) => Math.round(length * 10) / 10 + 0);
  }

  play(...events) {
    this.game = played(this.game, ...events);
    return this;
  }

  brief() {
    const { instructions, ledger } = brief(this.situation, this.report, this.ledger);
    this.ledger = ledger;
    return instructions;
  }

  mend({ ledger, places, instructions }) {
    Object.assign(this, { ledger, game: amend(this.game, places) });
    return instructions;
  }

  hear(events = []) {
    const report = { ...this.report, events };
    const units = unitNews(this.situation, report, this.ledger);
    if (units.move) this.game = played(units.move.before, ...units.move.events);
    this.game = amend(this.game, units.places);
    const parts = partNews(this.game, report, units.ledger);
    this.game = amend(this.game, parts.places);
    this.ledger = { ...units.ledger, pins: parts.pins };
    this.sightings = { ...this.sightings, ...units.sightings };
    this.remarks = [...units.remarks, ...parts.remarks];
    return this;
  }

  change(id, changes) {
    this.report.units = this.report.units.map((unit) => (unit.id === id ? { ...unit, ...changes } : unit));
    return this;
  }

  carry(id, x, y = 0, more = {}) {
    this.change(id, { place: tablePoint(x, y, 0), sighting: sightingAt(x, y), ...more });
    return this.hear([{ type: 'unit-moved', unit: id }]);
  }

  drop(id, from, x, y = 0) {
    this.report.parts = [
      ...this.report.parts.filter((part) => part.id !== id),
      { id, from, place: tablePoint(x, y, 0) },
    ];
    return this.hear();
  }

  countdown(id, x, y = 0) {
    const { situation } = this;
    return countdownOf(situation, this.ledger, pieceOn(situation.board, id), tablePoint(x, y, 0));
  }
}
