import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerLine } from '../../../src/combat/rules/questions';

const figure = { size: 'figure' };
const ASKED = {
  attack: { type: 'attack', distanceCm: 30, attacker: figure, weapon: { tier: 2 }, target: figure },
  reach: { type: 'reach', distanceCm: 3, unit: figure },
  move: { type: 'move', unit: figure },
  damage: { type: 'damage', unit: figure, hits: 1 },
  ram: { type: 'ram', distanceCm: 3, attacker: { size: 'steed' }, target: figure },
};
const ask = (type, change = {}) => answerLine(JSON.stringify({ ...ASKED[type], ...change }));
const faultIn = (answer) => answer.error?.split(':')[0];

test('fields that are left out take their defaults', () => {
  expect(ask('attack')).toMatchObject({ band: 'long', side: 'front', dodge: 'longShot', bounces: false });
  expect(ask('reach')).toMatchObject({ blocked: null });
  expect(ask('move')).toMatchObject({ allowedCm: 30 });
  expect(ask('damage')).toMatchObject({ partsLeft: 2 });
  expect(ask('ram', { bearingDeg: -90 })).toMatchObject({ side: 'left', tier: 3 });
});

test.each([
  ['type', 'move', { type: 'dance' }],
  ['type', 'move', { type: 'toString' }],
  ['micro', 'damage', { micro: 1 }],
  ['randomizer', 'move', { randomizer: null }],
  ['distanceCm', 'reach', { distanceCm: -0.001 }],
  ['distanceCm', 'ram', { distanceCm: '5' }],
  ['unit', 'move', { unit: [] }],
  ['unit.size', 'move', { unit: {} }],
  ['unit.armor', 'move', { unit: { size: 'figure', armor: 'light' } }],
  ['unit.armor', 'move', { unit: { size: 'steed', armor: 'armored' } }],
  ['unit.weakSides', 'move', { unit: { size: 'figure', weakSides: ['top', 'Top'] } }],
  ['unit.weakSides', 'move', { unit: { size: 'figure', weakSides: ['inside'] } }],
  ['unit.superSides', 'move', { unit: { size: 'steed', superSides: ['top'] } }],
  ['unit.superSides', 'move', { unit: { size: 'titan', superSides: ['top', 'left', 'right', 'back'] } }],
  ['unit.heaviestTier', 'move', { unit: { size: 'steed', heaviestTier: 5 } }],
  ['unit.jet', 'move', { unit: { size: 'figure', jet: true } }],
  ['side', 'attack', { side: 'back', bearingDeg: 0 }],
  ['side', 'ram', { side: 'back', elevationDeg: 0 }],
  ['bearingDeg', 'attack', { bearingDeg: 180.01 }],
  ['elevationDeg', 'ram', { elevationDeg: -90.01 }],
  ['aimDeg', 'attack', { aimDeg: -181 }],
  ['weapon', 'attack', { weapon: undefined }],
  ['weapon.tier', 'attack', { weapon: { tier: 5 } }],
  ['weapon.tier', 'attack', { weapon: { tier: 1.5 } }],
  ['weapon.blast', 'attack', { weapon: { tier: 2, blast: true } }],
  ['weapon.thrown', 'attack', { weapon: { tier: 2, thrown: true, melee: true } }],
  ['weapon.thrown', 'attack', { weapon: { tier: 2, thrown: true, mount: 'builtIn' } }],
  ['openCockpitPilot', 'attack', { openCockpitPilot: true, target: { size: 'steed' } }],
  ['parts', 'reach', { parts: 4 }],
  ['parts', 'damage', { unit: { size: 'titan' }, parts: 21 }],
  ['hits', 'damage', { hits: undefined }],
  ['partsPerHit', 'damage', { partsPerHit: 3 }],
  ['attacker.size', 'ram', { attacker: figure }],
])('%s is faulted in %s %j', (field, type, change) => {
  expect(faultIn(ask(type, change))).toBe(field);
});

test.each([
  ['R23', 'attack', { weapon: { tier: 4 } }],
  ['R23', 'attack', { attacker: { size: 'vehicle' }, weapon: { tier: 6, blast: true, thrown: true, mount: 'turret' } }],
  ['R26', 'move', { unit: { size: 'vehicle', superSides: ['top', 'left', 'right'] } }],
  ['R12', 'damage', { unit: { size: 'vehicle' }, parts: 99 }],
  ['U6', 'attack', { bearingDeg: -180, elevationDeg: 90, aimDeg: 180, distanceCm: 0 }],
])('%s: %s %j is allowed', (_, type, change) => {
  expect(ask(type, change)).not.toHaveProperty('error');
});

test('an error says what the field must be', () => {
  expect(ask('reach', { distanceCm: -1 })).toEqual({ error: 'distanceCm: must be a number from 0' });
  expect(ask('damage', { hits: undefined })).toEqual({ error: 'hits: is required, and must be an integer from 0' });
  expect(faultIn(answerLine('{"type":"reach","unit":{"size":"figure"},"distanceCm":1e999}'))).toBe('distanceCm');
});

test.each(['[]', 'null', '7', '"move"', '{"type":', 'move'])('%s is no JSON object', (line) => {
  expect(faultIn(answerLine(line))).toBe('json');
});

test('words may be in any letter case', () => {
  expect(
    ask('attack', { type: 'ATTACK', weapon: { tier: 2, mount: 'builtin' }, side: 'Back', aimDeg: 90 }),
  ).toMatchObject({ blocked: 'arc', side: 'back' });
});

test('so may the names of fields, and true and false', () => {
  const question = JSON.stringify({ ...ASKED.attack, micro: true, target: { size: 'titan', weakSides: ['front'] } });
  expect(answerLine(question.toUpperCase())).toEqual(answerLine(question));
  expect(answerLine(question).band).toBeDefined();
});

test('a field given twice is faulted, unless it says the same', () => {
  const move = (fields) => answerLine(`{"type":"move","unit":{"size":"steed",${fields}}}`);
  expect(move('"Size":"titan"').error).toBe('unit.size: is given twice: keep one');
  expect(move('"size":"Steed"').allowedCm).toBe(40);
});

test('any value in any field gets a verdict or faults that field, and never throws', () => {
  const fields = [
    'distanceCm',
    'attacker',
    'target',
    'unit',
    'weapon',
    'side',
    'parts',
    'hits',
    'owner',
    'micro',
    'slam',
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(ASKED)),
      fc.constantFrom(...fields),
      fc.jsonValue(),
      (type, field, value) => {
        expect(faultIn(ask(type, { [field]: value }))?.split('.')[0] ?? field).toBe(field);
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
});

test.each([
  [
    '{"type":"move","unit":{"size":"vehicle","armour":"heavy"}}',
    'unit.armour: is not a field here: did you mean "armor"?',
  ],
  ['{"type":"move","unit":{"sise":"vehicle"}}', 'unit.sise: is not a field here: did you mean "size"?'],
  ['{"type":"move","unit":{"size":"vehicle"},"weapon":{"tier":1}}', 'weapon: is not a field here'],
])('an unknown field is named: %s', (line, error) => {
  expect(answerLine(line)).toEqual({ error });
});
