import { phoneCamera } from '../../../fixtures/scene';
import { nextOrder } from '../../../src/combat/battle/commander/planner';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { unitOf } from '../../../src/combat/battle/queries/lookup';
import { exactly } from '../../../src/geometry/uncertainty';
import { cm, tablePoint } from '../../../src/geometry/units';
import { boardOfBattle, pieceOn } from '../../../src/referee/battle/board';
import { amend } from '../../../src/referee/battle/flow';
import { NO_LINK } from '../../../src/referee/camera/link';
import { propose } from '../../../src/referee/camera/propose';
import { countdownOf } from '../../../src/referee/camera/purpose';
import { applyCommand } from '../../../src/vision/scene/commands';
import { objectWithId } from '../../../src/vision/track/objects/scene';
import { sceneWith } from '../../support/block';
import { played } from '../battle/support';

const camera = phoneCamera({ distanceCm: 300 });

export const sightingAt = (x, y = 0, kind = 'unit') => ({
  ...{ kind, body: bodyAt(boxShape(2, 2, 4), tablePoint(x, y, 0), 0), ground: cm(0), outline: null },
  estimate: exactly(camera),
});

/** A battle beside a scene that the test writes. */
export class Watched {
  constructor(game) {
    Object.assign(this, { game, link: NO_LINK, chosen: null, isFighting: true, remarks: [] });
    this.scene = sceneWith(Object.fromEntries(game.battle.units.map(({ id, at }) => [id, sightingAt(at.x, at.y)])));
    this.hear();
  }

  get situation() {
    const { game, chosen, isFighting } = this;
    return { game, chosen, isFighting, board: boardOfBattle(game.battle), order: nextOrder(game.battle) };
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

  /** The camera looks after every tap, as it does in the app. */
  play(...events) {
    this.game = played(this.game, ...events);
    return this.hear();
  }

  command(commands) {
    this.scene = commands.reduce(applyCommand, this.scene);
    return this;
  }

  hear() {
    const { move, places, commands, remarks, link } = propose(this.situation, this.scene, this.link);
    this.game = amend(move ? played(move.before, ...move.events) : this.game, places);
    return Object.assign(this.command(commands), { link, remarks });
  }

  change(id, changes) {
    const objects = this.scene.objects.map((object) => (object.id === id ? { ...object, ...changes } : object));
    this.scene = { ...this.scene, objects };
    return this;
  }

  carry(id, x, y = 0, more = {}) {
    return this.change(id, {
      sighting: sightingAt(x, y),
      moves: objectWithId(this.scene, id).moves + 1,
      ...more,
    }).hear();
  }

  drop(id, owner, x, y = 0) {
    return this.command([{ type: 'observe', id, sighting: sightingAt(x, y, 'part'), facts: { owner } }]).hear();
  }

  countdown(id, x, y = 0) {
    const { situation } = this;
    return countdownOf(situation, this.link, pieceOn(situation.board, id), tablePoint(x, y, 0));
  }
}
