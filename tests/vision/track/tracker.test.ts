// The tracker's logic, from typed-in observations.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phoneCamera } from '../../../fixtures/scene';
import { colourModelOf } from '../../../src/vision/recognise/colouring';
import { placeOf } from '../../../src/vision/track/objects/scene';
import { learn } from '../../../src/vision/track/objects/track';
import { ObjectTracker } from '../../../src/vision/track/objects/tracker';
import { blockAt, sceneWith } from '../../support/block';

const camera = phoneCamera({ distanceCm: 200 });
const [RED, BLUE, GREEN] = [
  [200, 30, 30],
  [30, 60, 200],
  [40, 140, 50],
];
const appearance = (colour, areaCm2 = 30) => ({ colours: colourModelOf([colour]), areaCm2 });
const templateAt = (colour, x, areaCm2) => ({
  ...appearance(colour, areaCm2),
  pixels: [],
  centre: { x, y: 0, z: 2 },
  seenFrom: camera.position,
});
const came = (colour, x, areaCm2 = 30, more = {}) => ({
  ...{ sighting: blockAt(camera, x, 0), template: templateAt(colour, x, areaCm2), isDistinct: true, hasPips: false },
  ...{ mayBePart: areaCm2 < 16, mayBeToy: areaCm2 > 4, matches: [], turnsDeg: {}, ...more },
});

class Typed {
  tracker = new ObjectTracker();
  timeS = 1;

  /** `toys` gives each name a colour and a place. */
  constructor(toys, more = {}) {
    this.scene = {
      ...sceneWith(Object.fromEntries(Object.entries(toys).map(([id, [, x]]) => [id, blockAt(camera, x, 0)]))),
      ...more,
    };
    for (const track of this.tracker.sync(this.scene)) learn(track, templateAt(...toys[track.id]));
  }

  track(id) {
    return this.tracker.tracks.find((track) => track.id === id);
  }

  /** A hand is at a toy for a third of a second, and perhaps takes it somewhere. */
  handle(id, x) {
    const carriedTo = x === undefined ? undefined : { x, y: 0, z: 2 };
    this.tracker.noteHands([{ track: this.track(id), isObscured: true, fingersCm: 0, carriedTo }], this.timeS, 0.3);
    return this;
  }

  see(states, detections = [], { isClear = true, loss = null } = {}) {
    this.timeS += 0.5;
    const { timeS } = this;
    const checks = Object.entries(states).map(([id, state]) => {
      const track = this.track(id);
      return {
        track,
        sought: track.template,
        state,
        loss,
        found: state === 'placed' ? { template: track.template } : undefined,
      };
    });
    this.tracker.review({
      timeS,
      checks,
      detections: detections.map((detection) => ({ ...detection, timeS })),
      isClear,
    });
    this.scene = this.tracker.publish(this.scene);
    return this;
  }

  get summary() {
    return this.scene.objects
      .filter(({ visibility }) => visibility === 'seen')
      .map((object) => {
        const { label, mayBe, owner } = object;
        const name =
          label ?? (owner ? `part of ${owner}` : mayBe.length > 0 ? `${mayBe.toSorted().join(' or ')}?` : 'newcomer');
        return `${name} at ${10 * Math.round(placeOf(object).x / 10) + 0}`;
      })
      .toSorted();
  }
}

const twins = () => new Typed({ a: [RED, 0], b: [RED, 20] });
const alone = () => new Typed({ a: [RED, 0] });
const BOTH_GONE = { a: 'gone', b: 'gone' };

test.each([
  [
    'two that swap places go by their looks',
    () => new Typed({ a: [RED, 0], b: [BLUE, 50] }).see(BOTH_GONE, [came(BLUE, 0), came(RED, 50)]),
    ['a at 50', 'b at 0'],
  ],
  [
    'look-alikes go by their paths',
    () =>
      twins()
        .handle('a', 79)
        .handle('b', 41)
        .see(BOTH_GONE, [came(RED, 40), came(RED, 80)]),
    ['a at 80', 'b at 40'],
  ],
  [
    'one path settles both look-alikes',
    () =>
      twins()
        .handle('a', 79)
        .see(BOTH_GONE, [came(RED, 40), came(RED, 80)]),
    ['a at 80', 'b at 40'],
  ],
  ['a pattern settles look-alikes', () => twins().see(BOTH_GONE, [came(RED, 60, 30, { matches: ['b'] })]), ['b at 60']],
  ['look-alikes with no path are asked about', () => twins().see(BOTH_GONE, [came(RED, 60)]), ['a or b? at 60']],
  [
    'a question answers itself',
    () =>
      twins()
        .see(BOTH_GONE, [came(RED, 60)])
        .see({ b: 'placed' }),
    ['a at 60', 'b at 20'],
  ],
  [
    'another colour on the very spot is a newcomer',
    () => alone().see({ a: 'gone' }, [came(GREEN, 0)]),
    ['newcomer at 0'],
  ],
  [
    'the same colour at a fifth of the size is a newcomer',
    () => alone().see({ a: 'gone' }, [came(RED, 30, 6)]),
    ['newcomer at 30'],
  ],
  [
    'the double of one that may only be covered is asked about',
    () => alone().see({ a: 'covered' }, [came(RED, 60)]),
    ['a? at 60'],
  ],
  [
    'one that has surely left comes before its covered double',
    () => twins().see({ a: 'covered', b: 'gone' }, [came(RED, 60)]),
    ['b at 60'],
  ],
  [
    'one that has surely left comes before its double out of view',
    () => twins().see({ a: 'out-of-view', b: 'gone' }, [came(RED, 60)]),
    ['b at 60'],
  ],
  [
    'one that is brought in from out of view keeps its name',
    () => alone().see({ a: 'out-of-view' }, [came(RED, 60)]),
    ['a at 60'],
  ],
  [
    'one that arrives before its old place is clear keeps its name',
    () =>
      alone()
        .see({}, [came(RED, 60)], { isClear: false })
        .see({ a: 'gone' }),
    ['a at 60'],
  ],
])('%s', (_, play, expected) => {
  expect(play().summary).toEqual(expected);
});

test("a double that came while a toy was in sight never takes that toy's name", () => {
  const typed = alone()
    .see({}, [came(RED, 60)])
    .see({ a: 'placed' })
    .see({ a: 'gone' });
  expect(typed.summary).toEqual(['newcomer at 60']);
});

const pair = (more) => new Typed({ a: [RED, 0], b: [BLUE, 40] }, more);
const PART = came(RED, 10, 2);

test.each([
  [
    'the one that lost its colour, not the nearest',
    () =>
      pair()
        .handle('b')
        .see({ b: 'placed' }, [PART], { loss: appearance(RED, 2) }),
    'b',
  ],
  ['the handled one of two look-alikes', () => twins().handle('b').see({}, [PART]), 'b'],
  ['the one that the game expects', () => pair({ partDueFrom: 'b' }).handle('a').see({}, [PART]), 'b'],
  ['nobody for its colour alone', () => pair().see({}, [PART]), undefined],
  ['nobody for a move alone', () => pair().see({ b: 'gone' }, [came(BLUE, 70), PART]), undefined],
  ['nobody if it has pips', () => pair({ partDueFrom: 'b' }).see({}, [{ ...PART, hasPips: true }]), undefined],
])('a red part belongs to %s', (_, play, owner) => {
  expect(play().scene.objects.find(({ kind }) => kind === 'part')?.owner).toBe(owner);
});

test('a part that is in a hand is the same part when it is put down, and is forgotten if it never is', () => {
  const lifted = () => twins().handle('b').see({ b: 'placed' }, [PART]).see({ p1: 'gone' }, [], { isClear: false });
  expect(lifted().see({}, [came(RED, 70, 2)]).summary).toContain('part of b at 70');
  expect(lifted().see({}).scene.objects).toHaveLength(2);
});

test('every detection of a toy is accounted for once, and no toy is in two places', () => {
  const spots = fc.uniqueArray(fc.tuple(fc.constantFrom(RED, BLUE, GREEN), fc.nat(8)), {
    maxLength: 6,
    selector: ([, x]) => x,
  });
  fc.assert(
    fc.property(spots, spots, (before, after) => {
      const toys = Object.fromEntries(before.map(([colour, x], index) => [`toy${index}`, [colour, 10 * x]]));
      const gone = Object.fromEntries(Object.keys(toys).map((id) => [id, 'gone']));
      const { summary, scene } = new Typed(toys).see(
        gone,
        after.map(([colour, x]) => came(colour, 10 * x)),
      );
      expect(summary.map((text) => Number(text.split(' at ')[1])).toSorted()).toEqual(
        after.map(([, x]) => 10 * x).toSorted(),
      );
      expect(scene.objects.flatMap(({ label }) => label ?? [])).toEqual(Object.keys(toys));
    }),
    { seed: 6, numRuns: 50 },
  );
});
