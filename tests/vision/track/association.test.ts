import fc from 'fast-check';
import { expect, test } from 'vitest';
import { histogramOf } from '../../../src/vision/recognise/histogram';
import { associate } from '../../../src/vision/track/objects/association';
import { ownerAmong } from '../../../src/vision/track/objects/owner';

const [RED, BLUE, GREEN] = [
  [200, 30, 30],
  [30, 60, 200],
  [40, 140, 50],
];
const looks = (colour, areaCm2 = 30) => ({ palette: histogramOf([colour]), areaCm2 });
const left = (name, colour, x, gone = true) => ({ name, looks: [looks(colour)], lastSeen: { x, y: 0 }, gone });
const came = (colour, x, areaCm2) => ({ ...looks(colour, areaCm2), place: { x, y: 0 }, distinct: true });

function outcome(departed, arrived) {
  const { pairs, doubts, strangers } = associate(departed, arrived);
  return [
    ...pairs.map(([{ name }, { place }]) => `${name} at ${place.x}`),
    ...doubts.map(
      ([{ place }, things]) =>
        `${things
          .map(({ name }) => name)
          .toSorted()
          .join(' or ')}? at ${place.x}`,
    ),
    ...strangers.map(({ place }) => `stranger at ${place.x}`),
  ].toSorted();
}

test.each([
  [
    'two that swap places go by their looks',
    [left('red', RED, 0), left('blue', BLUE, 50)],
    [came(BLUE, 0), came(RED, 50)],
    ['blue at 0', 'red at 50'],
  ],
  [
    'look-alikes go by their paths',
    [left('a', RED, 79), left('b', RED, 41)],
    [came(RED, 40), came(RED, 80)],
    ['a at 80', 'b at 40'],
  ],
  [
    'one path settles both look-alikes',
    [left('a', RED, 79), left('b', RED, 0)],
    [came(RED, 40), came(RED, 80)],
    ['a at 80', 'b at 40'],
  ],
  [
    'look-alikes with no path are asked about',
    [left('a', RED, 0), left('b', RED, 20)],
    [came(RED, 60)],
    ['a or b? at 60'],
  ],
  ['another colour on the very spot is a stranger', [left('a', RED, 0)], [came(GREEN, 0)], ['stranger at 0']],
  ['the same colour at a tenth of the size is a stranger', [left('a', RED, 0)], [came(RED, 30, 3)], ['stranger at 30']],
  [
    'the double of one that may only be covered is asked about',
    [left('a', RED, 0, false)],
    [came(RED, 60)],
    ['a? at 60'],
  ],
  [
    'one that has surely left comes before its covered double',
    [left('a', RED, 0, false), left('b', RED, 20)],
    [came(RED, 60)],
    ['b at 60'],
  ],
])('%s', (_, departed, arrived, expected) => {
  expect(outcome(departed, arrived)).toEqual(expected);
});

test('every arrival is accounted for once, and no thing is in two places', () => {
  const spots = fc.array(fc.tuple(fc.constantFrom(RED, BLUE, GREEN), fc.integer({ min: 0, max: 40 })), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(spots, spots, (before, after) => {
      const arrived = after.map(([colour, x]) => came(colour, x));
      const { pairs, doubts, strangers } = associate(
        before.map(([colour, x]) => left('toy', colour, x)),
        arrived,
      );
      const accounted = [...pairs.map(([, arrival]) => arrival), ...doubts.map(([arrival]) => arrival), ...strangers];
      expect([accounted.length, new Set(accounted).size]).toEqual([arrived.length, arrived.length]);
      expect(new Set(pairs.map(([thing]) => thing)).size).toBe(pairs.length);
    }),
    { seed: 6 },
  );
});

const suspect = (name, colour, signs) => ({
  name,
  ...looks(colour),
  loss: null,
  handledS: 0,
  moved: false,
  expected: false,
  awayCm: 20,
  ...signs,
});

test.each([
  [
    'the one that lost its colour, not the nearest',
    [suspect('near', RED, { awayCm: 3 }), suspect('far', BLUE, { loss: looks(RED, 2), handledS: 0.3 })],
    'far',
  ],
  ['the handled one of two look-alikes', [suspect('idle', RED), suspect('handled', RED, { handledS: 0.3 })], 'handled'],
  [
    'the one that the game expects',
    [suspect('handled', RED, { handledS: 0.3 }), suspect('hit', BLUE, { expected: true })],
    'hit',
  ],
  ['nobody for its colour alone', [suspect('idle', RED)], undefined],
  ['nobody for a move alone', [suspect('moved', BLUE, { moved: true })], undefined],
])('a red part belongs to %s', (_, suspects, owner) => {
  expect(ownerAmong(suspects, looks(RED, 2))?.name).toBe(owner);
});
