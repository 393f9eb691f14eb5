import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../../src/base-battle/layout';
import { membersOf } from '../../src/base-battle/node-set';
import { boardOf } from '../../src/base-battle/terrain/board';
import { TERRAINS } from '../../src/base-battle/terrain/built-in';
import { BASE_KINDS } from '../../src/base-battle/terrain/terrain';
import { makeTerrainFile, parseTerrain } from '../../src/base-battle/terrain/terrain-file';
import { distance2 } from '../../src/geometry/vector';
import { at, ladder } from './support';

const parsed = (data: unknown) => parseTerrain(Buffer.from(JSON.stringify(data)));
const changed = (changes: object) => ladder({}, changes);
const withPath = (chain: string) => changed({ paths: [...ladder().paths, [...chain]] });
const withRegion = (bases: string, medals = 1) => changed({ objective: 1, regions: [{ bases: [...bases], medals }] });

test('T1: a terrain defines its nodes, kinds, regions and objective', () => {
  const board = boardOf(parsed(ladder({ c: { kind: 'gate', allows: [7, 'joker'] }, d: { kind: 'depot' } })).value);
  expect(board.nodes.map(({ kind }) => kind).join()).toBe(
    'plain,plain,gate,depot,plain,plain,headquarters,headquarters',
  );
  expect(board.nodes[at('c')].allows).toEqual([0, 7]);
  expect(board.headquarters.map(membersOf)).toEqual([[at('B')], [at('R')]]);
  expect(board.regions.map(({ bases, medals }) => [membersOf(bases), medals])).toEqual([
    [[0, 1, 2, 3], 1],
    [[2, 3, 4, 5], 2],
  ]);
  expect(board.objective).toBe(3);
});

test('T3: nodes that share a path are adjacent, both ways, and a path given twice is one path', () => {
  const board = boardOf(parsed(withPath('ca')).value);
  expect(membersOf(board.neighbours[at('c')])).toEqual([...'ade'].map(at));
  expect(membersOf(board.neighbours[at('a')])).toEqual([...'bcB'].map(at));
  expect(board.paths).toHaveLength(11);
});

const crowd = Array.from({ length: 31 }, (_, index) => ({ id: `n${index}`, x: index % 6, y: index }));

test.each([
  ['T1: no headquarters', changed({ headquarters: ladder().headquarters.slice(0, 1) }), 'red has no headquarters'],
  ['T2: a headquarters round a region', withRegion('abB'), 'regions[0] lists the headquarters "B"'],
  ['T4: an island', changed({ paths: [[...'BaceR'], [...'bdf']] }), 'no paths lead from "a" to "b"'],
  ['T4: a region of one base', withRegion('a'), 'regions[0] needs at least two bases'],
  ['T4: one base twice', withRegion('aa'), 'regions[0] lists "a" twice'],
  ['T4: no medal', withRegion('ab', 0), 'regions[0].medals must be an integer from 1 to 9'],
  ['T4: an objective of 0', changed({ objective: 0 }), 'the objective must be from 1 to 3'],
  ['T4: an objective out of reach', changed({ objective: 4 }), 'the objective must be from 1 to 3'],
  ['T4: adjacent headquarters', withPath('BR'), '"B" is next to an enemy headquarters'],
  ['no regions', changed({ regions: [] }), 'at least one region'],
  ['an unknown base', withRegion('az'), 'regions[0] lists "z", which is no base'],
  ['a path to nowhere', withPath('az'), 'a path leads to "z"'],
  ['a loop', withPath('aa'), 'a path joins "a" to itself'],
  ['a path with one end', withPath('a'), 'paths[5] must list at least two ids'],
  ['an id used twice', ladder({ b: { id: 'a' } }), 'the id "a" is used twice'],
  ['an unknown kind', ladder({ b: { kind: 'moat' } }), 'bases[1].kind must be one of plain, depot'],
  ['a misspelt field', ladder({ b: { knid: 'depot' } }), 'bases[1] has no field called "knid"'],
  ['a gate with no list', ladder({ b: { kind: 'gate' } }), 'the gate "b" needs "allows"'],
  ['a list with no gate', ladder({ b: { allows: [1] } }), '"b" has "allows" but is not a gate'],
  ['a strength of 8', ladder({ b: { kind: 'gate', allows: [8] } }), 'bases[1].allows[0] must be "joker" or'],
  ['a missing position', ladder({ b: { x: undefined } }), 'bases[1].x is required, and must be a number'],
  ['bases in a heap', ladder({ b: { y: 0.1 } }), '"a" and "b" are too close together'],
  ['too many bases', changed({ bases: crowd }), 'at most 32 fit'],
  ['a list', [], 'the file must be an object'],
])('%s is refused by name', (_, data, fault) => {
  expect(parsed(data).fault).toContain(fault);
});

test.each(TERRAINS)('$name is the same with its fields, words and references in capitals', (terrain) => {
  const capitals = (_, value) => {
    if (typeof value !== 'object' || Array.isArray(value))
      return typeof value === 'string' ? value.toUpperCase() : value;
    return Object.fromEntries(Object.entries(value).map(([key, held]) => [key.toUpperCase(), held]));
  };
  const { name, about, bases, headquarters } = terrain;
  const own = [name, about, ...[...bases, ...headquarters].map(({ id }) => id)];
  const keepsItsCase = (key, value) => ['NAME', 'ABOUT', 'ID'].includes(key) && own.includes(value);
  const text = JSON.stringify(terrain, (key, value) => (keepsItsCase(key, value) ? value : capitals(key, value)));
  expect(parseTerrain(Buffer.from(text)).value).toEqual(terrain);
});

test('any value in any field gives a fault, or a terrain that can be written, read again and drawn', () => {
  const value = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 9 }), fc.constantFrom(...'abBR', 'gate', 'red'));
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), value, (route, replacement) => {
      const data = ladder();
      let holder = data;
      for (const [depth, turn] of route.entries()) {
        const key = Object.keys(holder)[turn % Object.keys(holder).length];
        if (depth < route.length - 1 && typeof holder[key] === 'object') {
          holder = holder[key];
          continue;
        }
        holder[key] = replacement;
        break;
      }
      const { value: terrain, fault } = parsed(data);
      if (!terrain) return void expect(fault).not.toMatch(/Invalid|expected|undefined/);
      expect(parseTerrain(Buffer.from(makeTerrainFile(terrain))).value).toEqual(terrain);
      expect(layOut(boardOf(terrain), 340, 390).radius).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('there are eight terrains: one plain, one with two headquarters a side, and every kind of base', () => {
  const kindsOn = ({ bases }) => new Set(bases.map(({ kind }) => kind));
  expect(new Set(TERRAINS.map(({ paths }) => paths.join())).size).toBe(8);
  expect([...kindsOn(TERRAINS[0])]).toEqual(['plain']);
  expect(TERRAINS.filter(({ headquarters }) => headquarters.length === 4)).toHaveLength(1);
  expect(new Set(TERRAINS.flatMap((terrain) => [...kindsOn(terrain)]))).toEqual(new Set(BASE_KINDS));
});

test.each([
  [339, 358],
  [369, 562],
  [319, 340],
  [490, 370],
])('on a board of %i by %i pixels every base can be tapped and no medal hides', (width, height) => {
  for (const terrain of TERRAINS) {
    const { nodes, radius, regions } = layOut(boardOf(terrain), width, height);
    expect(2 * radius, terrain.name).toBeGreaterThan(36);
    for (const node of nodes) {
      expect(Math.min(node.x, node.y, width - node.x, height - node.y)).toBeGreaterThan(radius);
      for (const { medalsAt } of regions) expect(distance2(node, medalsAt), terrain.name).toBeGreaterThan(1.4 * radius);
    }
  }
});

test('a terrain in one line is drawn along the longer side', () => {
  const inLine = Object.fromEntries([...'abcdef'].map((id, index) => [id, { x: (index + 1) / 1.75, y: 0.5 }]));
  const { nodes } = layOut(boardOf(parsed(ladder(inLine)).value), 300, 600);
  expect(nodes.map(({ x }) => x)).toEqual(Array(8).fill(150));
});

test('the example in the manual is a valid terrain', () => {
  const [, example] = readFileSync('docs/base-battle.md', 'utf8').match(/```json([^`]+)```/);
  expect(parseTerrain(Buffer.from(example)).value.name).toBe('Doormat');
});
