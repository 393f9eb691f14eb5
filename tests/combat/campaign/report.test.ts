import { describe, expect, test } from 'vitest';
import { reportTelling, tellingFault } from '../../../src/combat/campaign/by-hand';
import { fighterOf } from '../../../src/combat/campaign/entry';
import { reportBattle } from '../../../src/combat/campaign/report';
import { isolated } from '../../../src/combat/campaign/words';
import { block, duel, gun, Table, toy } from '../battle/table';
import { unit, War } from './war';

const SCENE = new War().roll(1, { story: 'newGround' });
const called = (table, army = 'red') =>
  (table.waiting.kind === 'over' ? table : table.play({ type: 'victory', army })).game.log;
const honored = (table, objective) =>
  reportBattle(called(table), { scene: { ...SCENE, objective } }).honors.map(
    ({ army, fighters }) => `${army}: ${fighters}`,
  );
const bare = { parts: [], partCount: 0 };

describe('R43: an entry from a log', () => {
  test('says who fought, what happened, who fell and the best moment, with names and portraits as they were', () => {
    const hero = toy('hero', 'red', 'figure', 0, 0, { ...gun(4), name: 'Zoë', rosterId: 'zoe' });
    const table = new Table([hero, toy('tank', 'blue', 'vehicle', 9, 0, { partCount: 1 })]);
    expect(reportBattle(table.game.log)).toBeNull();
    for (let hit = 0; hit < 3; hit++) table.attack('hero', 'tank').resolve();
    const roster = [unit('zoe', '', 'figure', { name: 'Renamed', portrait: { picture: 'face', width: 1, height: 1 } })];
    const report = reportBattle(table.game.log, { roster });
    expect(report.sides).toMatchObject([
      { name: 'Red', won: true, fighters: [{ name: 'Zoë', roster: 'zoe', portrait: 'face', hits: 3, fell: false }] },
      { name: 'Blue', won: false, fighters: [{ name: 'tank', partsLost: 1, fell: true }] },
    ]);
    expect(report.story.join(' ')).toMatch(
      /Zoë struck first, and hit the tank\. In round 1, Zoë .+ the tank\..+Red stood alone on the field, and won!$/,
    );
    expect(report.moments[0]).toEqual({
      text: 'Zoë, so much smaller, toppled the tank!',
      fighter: 'hero',
      step: table.game.log.entries.findLastIndex(([{ type }]) => type === 'attack') + 1,
    });
    expect(report.sketch.trails.map(({ spots }) => spots.at(-1))).toEqual([
      [0, 0],
      [39, 0],
    ]);
    expect(reportBattle(table.game.log, { roster })).toEqual(report);
  });

  test.each([
    ['two armies', ['Owls', 'Owls', 'Crew'], ['Owls', 'Crew']],
    ['a mixed side', ['Owls', 'Cats', 'Crew'], ['Red', 'Crew']],
    ['a civil war', ['Owls', 'Owls', 'Owls'], ['Red', 'Blue']],
    ['an army with the name of the other side', ['Blue', 'Blue', ''], ['Red', 'Blue']],
  ])('names a side after the roster army that is all its own: %s', (_, armies, names) => {
    const sides = ['red', 'red', 'blue'];
    const table = new Table(sides.map((side, at) => toy(`t${at}`, side, 'figure', 20 * at, 0, { rosterId: `r${at}` })));
    const report = reportBattle(called(table), { roster: armies.map((army, at) => unit(`r${at}`, army, 'figure')) });
    expect(report.sides.map(({ name }) => name)).toEqual(names);
    expect(report.story.join(' ')).toContain(names[0]);
  });

  test('a draw agreed before the first turn still has a story and a moment', () => {
    const table = new Table([toy('a', 'red', 'figure', 0), toy('b', 'blue', 'figure', 50)], {}, null);
    const { story, moments, retiree } = reportBattle(table.play({ type: 'draw' }).game.log);
    expect([story.at(-1), moments.length, retiree]).toEqual([
      'Before it had even begun, everybody shook hands: a draw.',
      1,
      undefined,
    ]);
  });

  test('a right-to-left name cannot turn its sentence round', () => {
    expect(['Zoë', 'דני', 'a\u202eb', 'א\u2069!'].map(isolated)).toEqual([
      'Zoë',
      '\u2068דני\u2069',
      'ab',
      '\u2068א!\u2069',
    ]);
  });
});

describe('R44 and U30: who retires', () => {
  const crowd = (id) =>
    new Table(
      [
        toy('hero', 'red', 'figure', 0, 0, gun(3, { specials: ['blast'] })),
        ...[toy('a', 'blue', 'figure', 20, 0, bare), toy('b', 'blue', 'figure', 20, 5, bare)],
        toy('early', 'blue', 'figure', 90, 0, bare),
      ],
      { id },
    );

  test('the last to fall, and nobody if none fell', () => {
    expect(reportBattle(called(crowd('x').wound('b', 2).wound('a', 2))).retiree).toBe('a');
    expect(reportBattle(called(crowd('x').wound('a'))).retiree).toBeUndefined();
  });

  test('dice choose among those whom one blast felled, each after its own dodge', () => {
    const retirees = [...'abcdefghij'].map((id) => {
      const table = crowd(id).wound('early', 2).wound('a').wound('b').attack('hero', 'a').resolve();
      return reportBattle(table.game.log).retiree;
    });
    expect(new Set(retirees)).toEqual(new Set(['a', 'b']));
  });

  test("neither a mission's traveller nor a nemesis who came back", () => {
    const escort = duel(2, 50, {}, { mission: { kind: 'escort' } }).wound('traveller', 5);
    const nemesis = duel(2, 50, {}, { mission: { kind: 'nemesis' } })
      .wound('foe', 5)
      .pass();
    const reports = [escort, nemesis].map((table) => reportBattle(called(table)));
    expect(reports.map(({ retiree }) => retiree)).toEqual([undefined, undefined]);
    expect([fighterOf(reports[0], 'traveller'), fighterOf(reports[1], 'foe').fell]).toEqual([undefined, false]);
  });
});

describe('U29: a side objective earns an honor, whoever wins', () => {
  const shot = (gapCm, foe, more) => duel(3, gapCm, foe).attack('hero', 'foe', more).resolve();

  test('the first hit, a long shot and a weak side', () => {
    expect([honored(shot(8), 'firstHit'), honored(duel(2, 8), 'firstHit')]).toEqual([['red: hero'], []]);
    expect([honored(shot(80), 'longShot'), honored(shot(40), 'longShot')]).toEqual([['red: hero'], []]);
    const sides = ['back', 'front'].map((side) => honored(shot(8, { weakSides: ['back'] }, { side }), 'weakSide'));
    expect(sides).toEqual([['red: hero'], []]);
  });

  test('two parts recovered, and not one, nor those put back by a correction', () => {
    const mended = (types) => {
      const table = duel(2, 50).wound('hero', 2);
      for (const [index, { id: part }] of table.battle.loose.entries()) {
        table.play({ type: types[index], unit: 'hero', part, gapCm: 0 }).resolve();
      }
      return honored(table, 'recoverTwo');
    };
    expect([mended(['recover', 'recover']), mended(['recover', 'mend'])]).toEqual([['red: hero'], []]);
  });

  test('no unit lost, and the highest ground, which the floor is not', () => {
    expect(honored(duel(2, 50).wound('foe', 5), 'loseNobody')).toEqual(['red: hero']);
    expect(honored(duel(2, 50), 'highGround')).toEqual([]);
    const hilly = duel(2, 50, {}, { terrain: [block('book', 'hill', 52, 0, 20, 20, 4)] }).place('foe', 52, 0, 4);
    expect(honored(hilly, 'highGround')).toEqual(['blue: foe']);
  });
});

describe('a battle entered by hand', () => {
  const side = (army, won, fates) => ({
    army,
    name: army,
    won,
    honored: won,
    fighters: fates.map((fate, index) => ({ id: `${army}${index}`, name: `Toy ${index}`, size: 'figure', fate })),
  });
  const telling = {
    id: 'x',
    title: ' ',
    foughtOn: '2030-01-01',
    story: '',
    moment: '',
    sides: [side('red', true, ['stood']), side('blue', false, ['fell', 'last'])],
  };

  test('needs no words, and keeps those that it is given', () => {
    expect(reportTelling(telling)).toMatchObject({
      retiree: 'blue1',
      honors: [],
      story: ['Red and blue met on the floor.', 'Toy 0 and Toy 1 fell.', 'Red won!'],
    });
    expect(reportTelling({ ...telling, title: 'T', story: 'S', moment: 'M', scene: SCENE })).toMatchObject({
      title: 'T',
      story: ['S'],
      moments: [{ text: 'M' }],
      honors: [{ army: 'red', objective: SCENE.objective }],
    });
  });

  test.each([
    [{}, null],
    [{ foughtOn: '' }, 'Say which day it was.'],
    [{ foughtOn: '2030-01-02' }, 'That day has not come yet.'],
    [{ sides: [side(' ', true, []), side('blue', false, [])] }, 'Give every side a name.'],
  ])('%j gives the fault %s', (change, fault) => {
    expect(tellingFault({ ...telling, ...change }, '2030-01-01')).toBe(fault);
  });
});
