import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinWords } from '../../src/archive/join-words';
import { UNITS } from '../../src/archive/shelves';
import {
  idForNew,
  withGear,
  withGearTakenOff,
  withPortrait,
  withPortraitSwapped,
  withSpot,
} from '../../src/combat/campaign/roster-edits';
import { add, edit } from '../../src/storage/changes';
import { unit } from '../combat/campaign/war';
import { Phone } from './phone';

const portrait = (picture) => ({ picture, width: 1, height: 1 });
const [HEAD, HAND] = [
  { x: 0.5, y: 0.1 },
  { x: 0.9, y: 0.6 },
];
const marking = (gear, spot) => (old) => {
  const id = idForNew(old, gear.kind);
  return withSpot(withGear(old, { ...gear, id }), id, spot);
};
const photographing = (picture) => (old) => withPortrait(old, { portrait: portrait(picture) });
const badgesOf = ({ parts, builtIn, spots }) =>
  Object.fromEntries([...parts, ...builtIn].filter(({ id }) => spots[id]).map(({ id, kind }) => [kind, spots[id]]));

/** Each phone makes its edits, and imports the other's backup. Both must end alike, and settled. */
async function exchanged(first, second, size = 'figure') {
  const phones = [new Phone()];
  await phones[0].keeper.save(add(UNITS, 'k', unit('k', '', size, { portrait: portrait('first') })));
  phones.push(await phones[0].copy());
  for (const [at, edits] of [first, second].entries())
    for (const change of edits) await phones[at].keeper.save(edit(UNITS, 'k', change));
  const backups = await Promise.all(phones.map((phone) => phone.backup()));
  const arrivals = await Promise.all(phones.map((phone, at) => phone.import(backups[1 - at])));
  expect(await Promise.all(phones.map((phone, at) => phone.import(backups[1 - at])))).toEqual([[], []]);
  await phones[0].import(await phones[1].backup());
  const [ours, theirs] = await Promise.all(phones.map(({ keeper }) => keeper.get(UNITS, 'k')));
  expect([badgesOf(theirs), theirs.portrait, theirs.otherPortraits]).toEqual([
    badgesOf(ours),
    ours.portrait,
    ours.otherPortraits,
  ]);
  return { merged: ours, arrivals: arrivals[0] };
}

test('a helmet marked on one phone and a scope on the other are both kept, and use up a spare each', async () => {
  const { merged, arrivals } = await exchanged([marking({ kind: 'armor' }, HEAD)], [marking({ kind: 'scope' }, HAND)]);
  expect(badgesOf(merged)).toEqual({ armor: HEAD, scope: HAND });
  expect(merged.parts).toHaveLength(3);
  expect(arrivals[0].clashes).toBeUndefined();
});

test('with no spare left, or one of them built in, both are still kept under ids of their own', async () => {
  const two = [marking({ kind: 'armor' }, HEAD), marking({ kind: 'pet' }, HEAD)];
  expect(Object.keys(badgesOf((await exchanged(two, [marking({ kind: 'scope' }, HAND)])).merged)).sort()).toEqual([
    'armor',
    'pet',
    'scope',
  ]);
  const { merged } = await exchanged(
    [marking({ kind: 'thrusters', mount: 'builtIn' }, HEAD)],
    [marking({ kind: 'scope' }, HAND)],
    'vehicle',
  );
  const ids = [...merged.parts, ...merged.builtIn].map(({ id }) => id);
  expect([badgesOf(merged), new Set(ids).size]).toEqual([{ thrusters: HEAD, scope: HAND }, ids.length]);
});

test('the same helmet marked on both phones is one helmet', async () => {
  const { merged } = await exchanged(
    [marking({ kind: 'armor' }, HEAD)],
    [marking({ kind: 'armor' }, { x: 0.52, y: 0.1 })],
  );
  expect(merged.parts.map(({ kind }) => kind)).toEqual(['weapon', 'armor', 'plain']);
});

test.each([
  ['ours', [photographing('ours')]],
  ['first', []],
])('badges stay on the picture that they were placed on, %s, which is kept when it loses', async (picture, before) => {
  const { merged } = await exchanged([...before, marking({ kind: 'armor' }, HEAD)], [photographing('theirs')]);
  expect([merged.portrait.picture, merged.spots]).toEqual(['theirs', {}]);
  const swapped = withPortraitSwapped(merged, picture);
  expect([swapped.portrait.picture, badgesOf(swapped), swapped.otherPortraits[0].id]).toEqual([
    picture,
    { armor: HEAD },
    'theirs',
  ]);
});

test('an import says when it deletes a toy', async () => {
  expect((await exchanged([], [(old) => ({ ...old, deletedAt: 5 })])).arrivals).toMatchObject([
    { key: 'unit/k', deletes: true },
  ]);
});

test('taking a marked part off gives its spare back', () => {
  const bare = unit('k');
  expect(withGearTakenOff(marking({ kind: 'armor' }, HEAD)(bare), 'part-2')).toEqual(bare);
});

test.each([
  ['Brave. Likes tea.', 'Brave. Hates rain.', 'Brave. Likes tea.\nHates rain.'],
  ['Fought on the sofa and won', 'Fought on the sofa in the dark', 'Fought on the sofa and won\n…in the dark'],
  ['Brave', 'Brave and fast', 'Brave and fast'],
  ['Brave and fast', 'Brave.', 'Brave and fast'],
  ['The tank fell.', 'The knight won.', 'The tank fell.\nThe knight won.'],
])('%j and %j are joined as %j', (ours, theirs, joined) => {
  expect(joinWords(ours, theirs)).toBe(joined);
});

test('joining words loses none, and doing it again adds none', () => {
  const text = fc
    .array(fc.constantFrom('red ', 'tank ', 'won. ', 'fell\n', 'the '), { maxLength: 8 })
    .map((words) => words.join('').trim());
  fc.assert(
    fc.property(text, text, text, (base, mine, yours) => {
      const [ours, theirs] = [mine, yours].map((own) => `${base} ${own}`.trim());
      const joined = joinWords(ours, theirs);
      expect(joined.startsWith(ours)).toBe(true);
      for (const word of theirs.match(/\w+/g) ?? []) expect(joined).toContain(word);
      expect(joinWords(joined, theirs)).toBe(joined);
    }),
    { seed: 3, numRuns: 1000 },
  );
});
