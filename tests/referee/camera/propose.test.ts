import { describe, expect, test } from 'vitest';
import { nextOrder } from '../../../src/combat/battle/commander/planner';
import { undo } from '../../../src/combat/battle/log';
import { partsInReach } from '../../../src/combat/battle/queries/choices';
import { unitOf } from '../../../src/combat/battle/queries/lookup';
import { previewAttack } from '../../../src/combat/battle/queries/preview';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { partIsHere, unitIsHere } from '../../../src/referee/camera/labels';
import { partsToSeek, whereIs } from '../../../src/referee/camera/parts';
import { propose, undoKeepingPlaces } from '../../../src/referee/camera/propose';
import { countdownText, slideBackOf } from '../../../src/referee/camera/purpose';
import { objectLabelled, objectWithId } from '../../../src/vision/track/objects/scene';
import { block } from '../../combat/battle/table';
import { duel, started, toy } from '../battle/support';
import { sightingAt, Watched } from './support';

const HELMET = { parts: [{ id: 'helmet', name: 'helmet', kind: 'plain' }] };
const squad = () => new Watched(started([toy('hero', 'red', 0), toy('pal', 'red', -30), toy('foe', 'blue', 150)]));
const farApart = () => new Watched(duel(148));

/** The hero hits the foe, which stands at x = 20 and must slide to 27. */
function shot() {
  const watched = new Watched(duel(18, {}, HELMET));
  watched.play(previewAttack(watched.game.battle, { unit: 'hero', target: 'foe' }).event);
  while (watched.game.battle.waiting.kind === 'roll')
    watched.play({ type: 'roll', roll: { success: watched.game.battle.waiting.purpose === 'hit' } });
  return watched;
}
const lose = (watched) => watched.play({ type: 'lose', parts: ['helmet'] });
const hit = () => lose(shot());

describe('carrying a unit', () => {
  test.each([
    [17, 2, 'The hero moved 17 cm.'],
    [37, 1, 'The hero moved 37 cm.'],
  ])('%i cm leaves %i actions, and one undo takes it back', (lengthCm, left, text) => {
    const watched = farApart().carry('hero', lengthCm);
    expect([watched.actionsLeft, watched.told, watched.at('hero')]).toEqual([left, text, [lengthCm, 0]]);
    expect(undoKeepingPlaces(watched.game).battle).toEqual(farApart().game.battle);
  });

  test('too far is a warning, and sliding the toy back makes the move again', () => {
    const watched = farApart().carry('hero', 98);
    expect(watched.at('hero')).toEqual([98, 0]);
    expect(watched.remarks).toEqual([{ tone: 'warning', text: expect.stringContaining('8 cm too far') }]);
    expect(slideBackOf(watched.game, watched.link.carry).x).toBeCloseTo(88.5);
    watched.carry('hero', 39);
    expect(slideBackOf(watched.game, watched.link.carry)).toBeNull();
    expect([watched.actionsLeft, watched.told]).toEqual([1, 'The hero moved 39 cm.']);
  });

  test.each([
    ['round a book', 'hill', [{ x: 14, y: 14 }], 'The hero moved 36 cm.'],
    ['over a book', 'hill', [{ x: 14, y: 4 }], 'The hero moved 28 cm.'],
    ['past a wall, unseen', 'wall', [], 'The hero moved 36 cm.'],
  ])('a toy that is slid %s pays for its path', (_, kind, trail, text) => {
    const watched = new Watched(duel(148, {}, {}, { terrain: [block('book', kind, 14, 0, 8, 20, 3)] }));
    for (const carriedTo of trail) watched.change('hero', { carriedTo: { ...carriedTo, z: 0 } }).hear();
    expect(watched.carry('hero', 28, 0, { carriedTo: null }).told).toBe(text);
  });

  test('letting go and taking hold again is one move, which keeps what was seen meanwhile', () => {
    const watched = farApart().carry('hero', 8).carry('foe', 140).carry('hero', 18);
    expect([watched.actionsLeft, watched.at('hero'), watched.at('foe')]).toEqual([2, [18, 0], [140, 0]]);
  });

  test.each([
    ['a toy that is put back beside its place', (watched) => watched.carry('hero', 2), 'hero', 2],
    ['a toy that is knocked over', (watched) => watched.carry('hero', 6, 0, { toppled: true }), 'hero', 6],
    ["the other side's toy", (watched) => watched.carry('foe', 120), 'foe', 120],
    ['a toy that is not the awake one', (watched) => watched.carry('pal', -15), 'pal', -15],
    [
      'a toy moved while the field is fixed',
      (watched) => Object.assign(watched, { isFighting: false }).carry('hero', 15),
      'hero',
      15,
    ],
    [
      'a better measure of a toy at rest',
      (watched) => watched.change('hero', { sighting: sightingAt(4) }).hear(),
      'hero',
      4,
    ],
  ])('%s changes its place and spends nothing', (_name, handle, id, x) => {
    const watched = handle(Object.assign(squad(), { chosen: 'hero' }));
    expect([watched.game.battle.turn.active, watched.at(id)]).toEqual([null, [x, 0]]);
  });

  test('with nobody awake, carrying a toy wakes it', () => {
    expect(squad().carry('pal', -15).game.battle.turn.active).toMatchObject({ units: ['pal'], actionsLeft: 2 });
  });

  test('a turn is followed for nothing', () => {
    const { battle } = farApart().change('hero', { facingDeg: 90 }).hear().game;
    expect([unitOf(battle, 'hero').facingDeg, battle.turn.active]).toEqual([90, null]);
  });

  test('carrying a toy back after an undo is no move, and carrying it on is', () => {
    const undone = () => {
      const watched = farApart().carry('hero', 15);
      return Object.assign(watched, { game: undo(watched.game) }).hear();
    };
    expect([undone().at('hero'), undone().link.due.hero.at.x]).toEqual([[15, 0], 0]);
    expect(undone().carry('hero', 4).game.battle.turn.active).toBeNull();
    expect(undone().carry('hero', 40).actionsLeft).toBe(1);
  });

  test('an undo keeps what the camera has seen of other toys', () => {
    const watched = farApart().carry('hero', 15).carry('foe', 140);
    watched.game = undoKeepingPlaces(watched.game);
    expect([watched.at('hero'), watched.at('foe')]).toEqual([
      [0, 0],
      [140, 0],
    ]);
  });

  test("the commander's toy is placed only once its order is done", () => {
    const watched = new Watched(duel(148, {}, {}, { armies: armiesFor('solo') }));
    watched.play({ type: 'endTurn' }, { type: 'order', unit: 'foe', face: 1 });
    const { ring, done } = nextOrder(watched.game.battle);
    expect(watched.countdown('foe', ring.x + 7, ring.y)).toMatchObject({ kind: 'to-go', lengthCm: expect.closeTo(7) });
    watched.carry('foe', ring.x, ring.y + 2);
    expect(nextOrder(watched.game.battle).ring).toEqual(ring);
    expect(
      watched
        .play(...done)
        .hear()
        .at('foe')[1],
    ).toBeCloseTo(ring.y + 2, 1);
  });

  test.each([
    [22.5, '7 cm left', 1],
    [30, '0 cm left', 1],
    [45, '15 cm left', 2],
    [94.5, '5 cm too far', undefined],
  ])('at %d cm on its way, the call is "%s"', (x, text, number) => {
    const countdown = farApart().countdown('hero', x);
    expect([countdownText(countdown), countdown.move?.number]).toEqual([text, number]);
  });

  test('a toy that is only being handled gets no countdown', () => {
    expect(farApart().countdown('foe', 130)).toBeNull();
  });
});

describe('after a hit', () => {
  test('the slide is counted down and checked', () => {
    expect(countdownText(hit().countdown('foe', 21))).toBe('6 cm to go');
    expect(hit().carry('foe', 26).remarks).toMatchObject([{ tone: 'praise' }]);
    const long = hit().carry('foe', 32);
    expect(long.at('foe')).toEqual([32, 0]);
    expect(long.remarks).toEqual([{ tone: 'warning', text: expect.stringContaining('slid 12 of 7 cm') }]);
    expect(long.carry('foe', 28).remarks).toMatchObject([{ tone: 'praise' }]);
  });

  test('a toy that nobody slides is measured from where it stands, and the players are reminded once', () => {
    const watched = hit();
    expect([watched.at('foe'), watched.remarks]).toEqual([[20, 0], []]);
    watched.play({ type: 'endTurn' });
    expect(watched.remarks).toEqual([
      { tone: 'warning', text: 'The foe still has 7 cm to slide. I measure from where it stands.' },
    ]);
    expect(watched.hear().remarks).toEqual([]);
    expect(watched.carry('foe', 27).link.due.foe).toBeUndefined();
  });

  test('a part is in reach only of where the toy really stands', () => {
    const watched = hit().drop('p1', 'foe', 34).play({ type: 'endTurn' });
    expect(partsInReach(watched.game.battle, 'foe')).toEqual([]);
    expect(whereIs(watched.game.battle, watched.game.battle.loose[0])).toContain('13 cm');
    expect(partsInReach(watched.carry('foe', 29).game.battle, 'foe')).toHaveLength(1);
  });

  test('a slide costs nothing though the turn has passed to its side', () => {
    const watched = hit().play({ type: 'endTurn' }).carry('foe', 25.5);
    expect([watched.game.battle.turn.active, watched.at('foe')]).toEqual([null, [25.5, 0]]);
  });

  test('the part is pinned where it lands, by name, and recovery goes by that place', () => {
    const watched = hit();
    expect(watched.scene.partDueFrom).toBe('foe');
    watched.carry('foe', 25).drop('p1', 'foe', 25, 18);
    expect(watched.told).toContain("Found the foe's helmet!");
    const { battle } = watched.game;
    expect(whereIs(battle, battle.loose[0])).toBe("The foe's helmet lies 17 cm from the foe.");
    expect(watched.scene.partDueFrom).toBeNull();
    watched.play({ type: 'endTurn' });
    expect(partsInReach(watched.game.battle, 'foe')).toEqual([]);
    expect(partsInReach(watched.carry('foe', 25, 15).game.battle, 'foe')).toHaveLength(1);
    expect(watched.drop('p1', 'foe', 60, 18).at('helmet')).toEqual([60, 18]);
  });

  test("the battle's word on whose part has just flown beats the tracker's", () => {
    expect(hit().drop('p1', 'hero', -20, 30).at('helmet')).toEqual([-20, 30]);
  });

  test('a part that is thrown before it is chosen is pinned once it is', () => {
    expect(
      lose(shot().drop('p1', 'foe', 40, 9))
        .hear()
        .at('helmet'),
    ).toEqual([40, 9]);
  });

  test('a scrap that lay there before is not taken for the part', () => {
    const watched = new Watched(duel(18, {}, HELMET)).drop('p1', 'foe', 22, 9);
    expect(
      lose(watched.play({ type: 'wound', unit: 'foe' }))
        .hear()
        .at('helmet'),
    ).toEqual([20, 0]);
  });

  test("the awake unit's part is asked for first", () => {
    const watched = hit().play({ type: 'wound', unit: 'hero' }, { type: 'lose', parts: ['hero-gun'] });
    expect(partsToSeek(watched.game.battle, 'hero').map(({ id }) => id)).toEqual(['hero-gun', 'helmet']);
  });
});

describe('what the players say', () => {
  test('a part that the camera has lost is looked for again', () => {
    const watched = hit().drop('p1', 'foe', 5, 5);
    expect(watched.link.due.helmet.at.x).toBeCloseTo(hit().at('helmet')[0], 0);
    watched.command([{ type: 'remove', id: 'p1' }]).hear();
    expect(watched.drop('p2', 'foe', 33, 4).at('helmet')).toEqual([33, 4]);
  });

  test('"the part is here" has it followed from there', () => {
    const watched = hit().drop('p1', 'foe', 5, 5);
    watched.command(partIsHere(watched.scene, 'helmet', sightingAt(40, 3), 'by-hand')).hear();
    expect([watched.at('helmet'), objectWithId(watched.scene, 'p1')]).toEqual([[40, 3], undefined]);
    expect(watched.carry('by-hand', 50, 3).at('helmet')).toEqual([50, 3]);
  });

  test('"this is that unit" swaps two that were taken for each other, at no cost', () => {
    const watched = squad();
    watched.command(unitIsHere(watched.scene, 'hero', sightingAt(-30), 'new', true)).hear();
    expect([watched.at('hero'), watched.at('pal'), watched.game.battle.turn.active]).toEqual([[-30, 0], [0, 0], null]);
  });

  test('their facing holds until the toy is seen to turn', () => {
    const watched = farApart().play({ type: 'place', id: 'hero', facingDeg: 45 }).hear();
    expect([unitOf(watched.game.battle, 'hero').facingDeg, objectWithId(watched.scene, 'hero').facingDeg]).toEqual([
      45, 45,
    ]);
  });

  test('a fallen toy is forgotten once it has been lifted away', () => {
    const watched = new Watched(
      started([toy('hero', 'red', 0), toy('pal', 'red', 9, { parts: [], partCount: 0 }), toy('foe', 'blue', 50)]),
    );
    watched.play({ type: 'wound', unit: 'pal' }, { type: 'wound', unit: 'pal' });
    expect(unitOf(watched.game.battle, 'pal').status).toBe('destroyed');
    expect(objectLabelled(watched.scene, 'pal')).toBeDefined();
    expect(objectLabelled(watched.change('pal', { visibility: 'gone' }).hear().scene, 'pal')).toBeUndefined();
  });

  test('nothing is proposed while the scene and the battle agree', () => {
    const { situation, scene, link } = hit().carry('foe', 27).drop('p1', 'foe', 40);
    expect(propose(situation, scene, link)).toMatchObject({ move: null, places: [], commands: [], remarks: [] });
  });
});
