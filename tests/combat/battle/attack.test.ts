import { describe, expect, test } from 'vitest';
import { actionsOf, partsInReach } from '../../../src/combat/battle/queries/choices';
import { previewAttack, previewDeny } from '../../../src/combat/battle/queries/preview';
import { promptOf } from '../../../src/combat/battle/queries/prompt';
import { armiesFor } from '../../../src/combat/battle/setup/modes';
import { accepted, at, block, duel, gun, near, Table, toy } from './table';

const versus = (hero, size, gapCm, foe = {}, heroSize = 'figure') =>
  new Table([toy('hero', 'red', heroSize, 0, 0, hero), toy('foe', 'blue', size, gapCm + 2, 0, foe)]);

describe('a shot', () => {
  test('R19, R11 and R21: roll, dodge, the defender gives a part, and the victim slides', () => {
    const table = duel(3, 30);
    expect(table.preview('hero', 'foe')).toMatchObject({ dieFaces: [4, 5, 6], slideTo: near(42), partTo: near(52) });
    expect(promptOf(table.attack('hero', 'foe').battle)).toBe('The hero: roll 4, 5 or 6 to hit.');
    expect(table.roll(4).waiting).toMatchObject({ army: 'blue', purpose: 'dodge', chance: 'longShot' });
    expect(table.roll(4).waiting).toEqual({ kind: 'lose', army: 'blue', unit: 'foe', count: 1 });
    expect(table.refusalOf({ type: 'lose', parts: ['gun'] })).toBe('wrongParts');
    table.play({ type: 'lose', parts: ['foe/part-2'] });
    expect(table.told).toEqual(['The foe loses a part, which flies 20 cm.', 'Slide the foe by 10 cm.']);
    expect([table.unit('foe').at, table.battle.loose[0].at]).toEqual([near(42), near(52)]);
  });

  test('a miss or a dodge leaves the target as it was', () => {
    const table = duel(2, 30).attack('hero', 'foe').roll(3).attack('hero', 'foe').roll(6, 5);
    expect([table.unit('foe').parts.length, table.unit('foe').at, table.actionsLeft]).toEqual([3, at(32), 1]);
  });

  test('the accepted gap and side count, whatever the map says', () => {
    const table = versus(gun(3), 'vehicle', 300).attack('hero', 'foe', { gapCm: 25, side: 'back' });
    expect(table.waiting.chance).toBe('likely');
  });

  test('R16 coins replace the die', () => {
    const table = duel(2, 20, {}, { randomizer: 'coins' }).attack('hero', 'foe');
    const toss = (heads) => ({ type: 'roll', roll: { heads } });
    expect(table.refusalOf({ type: 'roll', roll: { face: 6 } })).toBe('wrongRoll');
    expect(promptOf(table.play(toss(1)).battle)).toBe('The foe: toss two coins for two heads to dodge.');
    expect(table.play(toss(1)).waiting.kind).toBe('lose');
  });

  test('R18 and U9 the preview says why, and a lost scope stops helping', () => {
    const table = versus({ parts: [...gun(2).parts, { id: 'scope', kind: 'scope' }] }, 'figure', 40);
    expect(table.preview('hero', 'foe')).toMatchObject({ why: 'Long range, scope +1', dieFaces: [3, 4, 5, 6] });
    table.play({ type: 'wound', unit: 'hero' }, { type: 'lose', parts: ['scope'] });
    expect(table.preview('hero', 'foe').why).toBe('Long range');
  });

  test('R20 and U10 tier 1 rolls twice; one dodge covers both hits, and knockback happens once', () => {
    const dodged = duel(1, 20).attack('hero', 'foe').roll(3, 3, 5);
    expect(dodged.unit('foe').parts).toHaveLength(3);
    const twice = duel(1, 20).attack('hero', 'foe').roll(3, 3, 1).shed();
    expect([twice.unit('foe').parts.length, twice.unit('foe').at]).toEqual([1, near(29)]);
    expect(duel(1, 20).attack('hero', 'foe').roll(1, 3, 1).shed().unit('foe').parts).toHaveLength(2);
  });

  test('U11 a Sure attack needs no roll but is dodged, even without propulsion', () => {
    const table = duel(2, 10).wound('foe', 4).attack('hero', 'foe');
    expect(table.waiting).toMatchObject({ purpose: 'dodge', unit: 'foe' });
  });

  test('R40 in hardcore nobody dodges', () => {
    expect(duel(2, 10, {}, { variants: ['hardcore'] }).attack('hero', 'foe').waiting.kind).toBe('lose');
  });

  test('R24, R25 and U6 it bounces off the front, with no roll, but hurts the weak back', () => {
    const table = versus(gun(3), 'vehicle', 20);
    expect(table.preview('hero', 'foe').bounce).toBe('Bounces off heavy armor: try the back.');
    expect([table.attack('hero', 'foe').told[1], table.actionsLeft]).toEqual(['It bounces off the foe.', 2]);
    table.play({ type: 'place', id: 'foe', facingDeg: 45 });
    expect(table.preview('hero', 'foe')).toMatchObject({ bounce: null, event: { side: 'back' } });
  });

  test.each([
    [0, 20, 0, 'right'],
    [0, -20, 0, 'left'],
    [-10, 0, 11, 'top'],
    [-10, 0, 10, 'front'],
  ])('U6 a shot from %i, %i, %i beside the target strikes its %s', (x, y, z, side) => {
    const table = duel(2, 20).place('hero', 22 + x, y, z);
    expect(table.preview('hero', 'foe').event.side).toBe(side);
  });

  test('R24 a figure is armored only while it wears its helmet', () => {
    const table = duel(1, 20, { armor: 'armored' });
    expect(table.preview('hero', 'foe').verdict.bounces).toBe(true);
    table.play({ type: 'wound', unit: 'foe' }, { type: 'lose', parts: ['foe/part-2'] });
    expect(table.told).toEqual(['The foe loses its helmet.']);
    expect(table.preview('hero', 'foe').verdict.bounces).toBe(false);
  });

  test('R27 and U7 a front-only weapon must face its target, unless the players overrule', () => {
    const table = duel(4, 20).play({ type: 'place', id: 'hero', facingDeg: 46 });
    const { problem, event } = table.preview('hero', 'foe', { weapon: 'gun' });
    expect(problem).toMatchObject({ reason: 'arc', overrulable: true });
    expect(table.play({ ...event, overrule: true }).waiting.chance).toBe('likely');
  });

  test('U4 players may agree a shorter range; beyond any range an overruled shot counts as at its limit', () => {
    const table = versus(gun(2, { rangeCm: 25 }), 'figure', 26);
    expect(table.preview('hero', 'foe').problem.message).toBe('Too far for the gun: get within 25 cm.');
    expect(table.preview('hero', 'foe', { overrule: true })).toMatchObject({
      problem: null,
      verdict: { band: 'medium' },
    });
  });

  test('U1 range is between nearest edges, or between centres by the house rule', () => {
    expect(duel(2, 24).preview('hero', 'foe').verdict.band).toBe('medium');
    expect(duel(2, 24, {}, { centreToCentre: true }).preview('hero', 'foe').verdict.band).toBe('long');
  });

  test.each(['wall', 'hill'])('U8 a %s in the way is pointed out, and changes no odds', (kind) => {
    const table = duel(2, 20, {}, { terrain: [block('box', kind, 10, 0, 1, 30, 10)] });
    expect(table.preview('hero', 'foe')).toMatchObject({
      sight: 'blocked',
      problem: null,
      verdict: { chance: 'likely' },
    });
  });

  test('U5 and U17 a figure that has lost its gun still has fists, within reach', () => {
    const table = duel(2, 5).wound('hero', 3);
    expect(table.refusalOf({ ...table.preview('hero', 'foe').event, weapon: 'gun' })).toBe('noSuchGear');
    expect(table.preview('hero', 'foe')).toMatchObject({ weapon: { id: 'fists', tier: 1 }, problem: null });
    expect(table.preview('hero', 'foe', { gapCm: 5.1 }).problem.reason).toBe('range');
  });

  test('R10 a built-in weapon lasts until destruction', () => {
    const table = versus({ parts: [], builtIn: gun(3).parts }, 'figure', 20, {}, 'steed').wound('hero', 6);
    expect(table.preview('hero', 'foe')).toMatchObject({ weapon: { id: 'gun', mount: 'builtIn' }, problem: null });
  });

  test('a friend is not shot by mistake', () => {
    const table = new Table([
      toy('hero', 'red', 'figure', 0, 0, gun(2)),
      toy('pal', 'red', 'figure', 9),
      toy('foe', 'blue', 'figure', 90),
    ]);
    expect(table.preview('hero', 'pal').problem.reason).toBe('friend');
  });
});

describe('damage', () => {
  test('R22 a superweapon takes two parts, and the attacker chooses', () => {
    const table = versus(gun(6), 'figure', 10, {}, 'titan').attack('hero', 'foe').roll(1);
    expect(table.waiting).toMatchObject({ kind: 'lose', army: 'red' });
    expect(table.shed().unit('foe').parts).toHaveLength(1);
  });

  test('U18 two steps run on into the core; the unit leaves the field, and its parts stay', () => {
    const table = versus(gun(6), 'figure', 10, {}, 'titan').wound('foe', 3).attack('hero', 'foe').resolve();
    expect([table.unit('foe').status, table.battle.loose.length]).toEqual(['destroyed', 3]);
  });

  test('R12 the first hit on an overloaded vehicle leaves nine parts, chosen by its owner', () => {
    const table = versus(gun(6), 'vehicle', 10, { partCount: 14 }, 'titan').attack('hero', 'foe').roll(1);
    expect(table.waiting).toEqual({ kind: 'lose', army: 'blue', unit: 'foe', count: 5 });
    expect(table.refusalOf({ type: 'lose', parts: Array(5).fill('foe/part-2') })).toBe('wrongParts');
    expect(table.shed().unit('foe').parts).toHaveLength(8);
  });

  test('U14 a wall stops the victim and its part', () => {
    const table = duel(4, 20, {}, { terrain: [block('wall', 'wall', 30, 0, 2, 30, 10)] })
      .attack('hero', 'foe')
      .resolve();
    expect([table.unit('foe').at, table.battle.loose[0].at]).toEqual([near(28), near(29)]);
  });

  test('U14 another toy stops the victim but not its part, and a fall is harmless', () => {
    const units = [
      toy('hero', 'red', 'figure', 0, 0, gun(4)),
      toy('foe', 'blue', 'titan', 12),
      toy('pal', 'blue', 'figure', 20),
    ];
    const bumped = new Table(units).attack('hero', 'foe').resolve();
    expect([bumped.unit('foe').at, bumped.battle.loose[0].at]).toEqual([near(18), near(42)]);
    const terrain = [block('hill', 'hill', 22, 0, 10, 10, 6)];
    const fallen = duel(4, 20, {}, { terrain }).place('foe', 22, 0, 6).attack('hero', 'foe').resolve();
    expect([fallen.unit('foe').at, fallen.unit('foe').parts.length]).toEqual([near(37), 2]);
  });
});

describe('recover and deny', () => {
  const lost = 'hero/part-3';
  const recover = (unit, gapCm = 0) => ({ type: 'recover', unit, part: lost, gapCm });

  test('R28 a part within reach goes back on for an action and an Even roll', () => {
    const table = duel(2, 50).wound('hero').place(lost, 6.1);
    expect(partsInReach(table.battle, 'hero')).toEqual([]);
    const [{ event }] = partsInReach(table.place(lost, 6).battle, 'hero');
    expect(table.play(event).roll(3).battle.loose).toHaveLength(1);
    table.play(event).roll(4);
    expect([table.battle.loose, table.unit('hero').parts.length, table.actionsLeft]).toEqual([[], 3, 1]);
  });

  test('R28 and U23 an ally may take it, if it has room; an enemy may not', () => {
    const units = [toy('hero', 'red', 'figure', 0), toy('pal', 'blue', 'figure', 3), toy('foe', 'green', 'figure', 6)];
    const table = new Table(units, { armies: armiesFor('together') }, 'blue').wound('hero');
    expect(table.refusalOf(recover('pal'))).toBe('full');
    expect(table.wound('pal').refusalOf(recover('pal'))).toBeNull();
    expect(table.pass().wound('foe').refusalOf(recover('foe'))).toBe('enemyPart');
  });

  test("R23 a figure cannot take a tank's siege gun", () => {
    const table = new Table([
      toy('tank', 'red', 'vehicle', 0, 0, gun(5)),
      toy('hero', 'red', 'figure', 3),
      toy('foe', 'blue', 'figure', 60),
    ]);
    table.wound('hero').play({ type: 'wound', unit: 'tank' }, { type: 'lose', parts: ['gun'] });
    expect(table.refusalOf({ ...recover('hero'), part: 'gun' })).toBe('tooHeavy');
  });

  test('U19 a recovered part shields the core, and propulsion never returns', () => {
    const table = duel(2, 50).wound('hero', 4).play(recover('hero')).roll(6).wound('hero');
    expect(table.unit('hero').status).toBe('crippled');
  });

  test('R29 and U23 a shot drives a loose part double the knockback, with no dodge', () => {
    const table = duel(3, 20).wound('foe');
    const { event, partTo } = accepted(previewDeny(table.battle, { unit: 'hero', part: 'foe/part-3' }));
    table.play(event).roll(3);
    expect([table.waiting.kind, table.battle.loose[0].at, partTo]).toEqual(['action', near(42), near(42)]);
  });

  test('R42 and U28 paper squares are crossed off, and restored for all three actions; nothing is thrown', () => {
    const table = duel(2, 20, {}, { variants: ['paper'] });
    expect(previewAttack(table.battle, { unit: 'hero', target: 'foe', thrown: true }).refusal.reason).toBe(
      'wrongVariant',
    );
    table.attack('hero', 'foe').resolve().wound('hero');
    expect([table.battle.loose, table.unit('foe').crossedOff.length]).toEqual([[], 1]);
    expect(table.refusalOf({ type: 'restore', unit: 'hero', part: lost })).toBe('needsAllActions');
    const { event } = actionsOf(table.pass().battle, 'foe').offers.find(({ label }) => label === 'Restore the part');
    expect([table.play(event).unit('foe').parts.length, table.waiting.army]).toEqual([3, 'red']);
  });
});

describe('throws and pets', () => {
  test('R31 and U15 a throw is one roll, takes two parts, and lands beside the target', () => {
    const table = versus(gun(1, { melee: true }), 'figure', 20).attack('hero', 'foe', { weapon: 'gun', thrown: true });
    expect(table.waiting).toMatchObject({ chance: 'likely', of: 1 });
    expect(table.resolve().unit('foe').parts).toHaveLength(1);
    expect(table.battle.loose.find(({ id }) => id === 'gun').at.x).toBeCloseTo(21);
  });

  test('U15 it leaves the hand even on a miss, and what is built in cannot be thrown', () => {
    const table = duel(2, 20).attack('hero', 'foe', { thrown: true }).roll(1);
    expect(table.battle.loose.map(({ id }) => id)).toEqual(['gun']);
    const builtIn = versus({ parts: [], builtIn: gun(2).parts }, 'figure', 20);
    expect(previewAttack(builtIn.battle, { unit: 'hero', target: 'foe', thrown: true }).refusal.reason).toBe(
      'cannotThrow',
    );
  });

  test('R32 and U17 a pet attacks at its agreed tier round a corner, and returns', () => {
    const units = [
      toy('hero', 'red', 'figure', 0, 0, { ...gun(4, { kind: 'pet' }), facingDeg: 180 }),
      toy('foe', 'blue', 'figure', 22),
    ];
    const table = new Table(units, { terrain: [block('wall', 'wall', 10, 0, 1, 30, 10)] });
    expect(table.preview('hero', 'foe')).toMatchObject({ sight: 'clear', problem: null });
    table.attack('hero', 'foe').resolve();
    expect([table.unit('hero').parts[0].id, table.unit('foe').at]).toEqual(['gun', near(37)]);
  });
});
