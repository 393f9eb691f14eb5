import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBattle } from '../../../src/combat/battle/reducer';
import { BUILT_IN_ARMIES, builtInForces, parseArmies } from '../../../src/combat/battle/setup/armies';
import { createSetup } from '../../../src/combat/battle/setup/create-setup';
import { unfairnessOf } from '../../../src/combat/battle/setup/fairness';
import { MISSIONS } from '../../../src/combat/battle/tables';
import { accepted } from './table';

const parse = (json) => parseArmies(Buffer.from(JSON.stringify(json)));
const withUnit = (unit) => ({ armies: [{ units: [unit] }, { units: [{ size: 'figure' }] }] });

test.each(BUILT_IN_ARMIES)('the built-in %s armies are legal in every mission', (name) => {
  const opened = MISSIONS.map((kind) => openBattle(createSetup({ ...builtInForces(name), mission: { kind } })));
  expect(opened.flatMap((result) => unfairnessOf(accepted(result).battle))).toEqual([]);
});

test("the manual's example is a legal and fair match", () => {
  const manual = readFileSync(new URL('../../../docs/battle-engine.md', import.meta.url), 'utf8');
  const { value: forces } = parseArmies(Buffer.from(manual.match(/```json\n(\{\s*"armies".*?)```/s)[1]));
  const { battle } = accepted(openBattle(createSetup(forces)));
  expect([battle.units.length, unfairnessOf(battle)]).toEqual([4, []]);
});

test.each([
  [[], 'the file must be an object'],
  [{ armies: [] }, 'armies must hold 2 to 4 armies'],
  [withUnit({}), 'armies[0].units[0].size is required'],
  [withUnit({ size: 'dragon' }), 'armies[0].units[0].size must be one of figure, steed, vehicle, titan'],
  [withUnit({ size: 'figure', armour: 'armored' }), 'armies[0].units[0] has no field called "armour"'],
  [
    withUnit({ size: 'figure', parts: [{ tier: 7 }] }),
    'armies[0].units[0].parts[0].tier must be an integer from 1 to 6',
  ],
  [withUnit({ size: 'vehicle', partCount: 1e9 }), 'partCount must be an integer from 0 to 100'],
])('%j names its fault', (json, fault) => {
  expect(parse(json).fault).toContain(fault);
});

test('a footprint has a limit', () => {
  const footprint = Array.from({ length: 101 }, (_, x) => ({ x, y: x * x }));
  expect(parse(withUnit({ size: 'titan', shape: { footprint, heightCm: 1 } })).fault).toContain('at most 100 corners');
});

test('a team or a machine named in another letter case is the same one', () => {
  const crew = [
    { Size: 'Vehicle', ID: 'Tank' },
    { size: 'figure', aboard: 'TANK' },
  ];
  const others = ['reds', 'Blues'].map((team) => ({ team, units: [{ size: 'steed' }] }));
  const { armies, units } = parse({ Armies: [{ TEAM: 'Reds', units: crew }, ...others] }).value;
  expect([armies.map(({ team }) => team), units[1].aboard]).toEqual([['Reds', 'Reds', 'Blues'], 'Tank']);
});

test('no file throws', () => {
  const key = fc.constantFrom(
    'id',
    'name',
    'at',
    'shape',
    'parts',
    'partCount',
    'builtIn',
    'aboard',
    'armor',
    'facingDeg',
  );
  const unit = fc
    .dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 })
    .map((more) => ({ size: 'steed', ...more }));
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), unit.map(withUnit)), (json) => {
      const parsed = parse(json);
      return parsed.ok ? 'ok' in openBattle(createSetup(parsed.value)) : parsed.fault.length > 0;
    }),
    { seed: 2, numRuns: 500 },
  );
});
