import { describe, expect, test } from 'vitest';
import { turnedCamera } from '../../../fixtures/clip';
import { carry, handle, inHand, placeIn, rest } from '../../../fixtures/clip-actions';
import { sheetDecal } from '../../../fixtures/decals';
import { bodyOf } from '../../../fixtures/items';
import { ball, box } from '../../../fixtures/render/solids';
import { tapeDecal } from '../../../fixtures/tape';
import { gravityOf, project } from '../../../src/geometry/camera';
import { distance2 } from '../../../src/geometry/vector';
import { withHeight } from '../../../src/vision/reconstruct/hill';
import { viewOf } from '../../../src/vision/reconstruct/view-of';
import { Session } from '../../support/tracking';
import { at, begin, camera, cube, cubeOnTwin, knight, start, still, twinA, twinB } from './stills';

const withoutA = still([twinB, knight]);
const passed = still([at(twinA, 48, 12, { turnRadians: Math.PI / 2 }), twinB, knight]);
const horse = { design: 'horse', seed: 2, at: { x: 24, y: 16 } };
const withHorse = still([twinB, knight, horse]);
const passing = () => [...carry(1, start(), withoutA(), passed()), ...rest(passed())];
const typesOf = ({ events }) => events.map(({ type }) => type);
const pixelAt = (x, y, z = 0) => project(camera, { x, y, z });

describe('units', () => {
  test('one that is carried past its look-alike keeps its name, and is followed on the way', () => {
    const session = begin().play(passing());
    expect(session.missCm('a', passed(), 1)).toBeLessThan(2);
    expect(session.missCm('b', passed(), 2)).toBeLessThan(2);
    const [moved] = session.events;
    expect(typesOf(session).filter((type) => type !== 'unit-turned')).toEqual(['unit-moved']);
    expect(moved.unit).toBe('a');
    expect(Math.abs(moved.distanceCm - distance2(placeIn(start(), 1), placeIn(passed(), 1)))).toBeLessThan(2);

    const onTheWay = session.reports.flatMap(({ units: [a] }) => (a?.carriedTo ? [a] : []));
    expect(onTheWay.every(({ state, place }) => state === 'hidden' && place.x === moved.from.x)).toBe(true);
    expect(onTheWay.some(({ carriedTo }) => distance2(carriedTo, { x: 35, y: 0 }) < 4)).toBe(true);
    expect(session.reports.map(({ status }) => status)).toContain('waiting');
    expect(session.last).toMatchObject({ status: 'watching', units: [{ state: 'seen', carriedTo: null }, {}, {}] });
  });

  test('a hand-held phone follows the same move', () => {
    const held = { ...camera, width: 600, height: 360 };
    const [first, ...takes] = inHand([{ still: start() }, ...rest(start(), 5), ...passing()], held);
    const session = new Session().play([first]);
    for (const [index, id] of ['a', 'b'].entries()) {
      const { x, y } = start().objects[index].tap;
      session.tracker.addUnit(id, { x: x - 20, y: y - 20 });
    }
    session.play(takes);
    expect(session.missCm('a', passed(), 1)).toBeLessThan(2);
    expect(session.missCm('b', passed(), 2)).toBeLessThan(2);
    expect(typesOf(session).filter((type) => type !== 'unit-turned')).toEqual(['unit-moved']);
  });

  test('one that was away for long gets its name back, and a newcomer meanwhile does not get it', () => {
    const visited = withHorse();
    const back = still([at(twinA, 50, 10), twinB, knight, horse])();
    const session = begin().play([...handle(start(), visited, twinA.at), ...rest(visited, 400)]);
    // The horse shares the tank's red and black, so it may be asked about.
    expect([['newcomer'], ['question']]).toContainEqual(typesOf(session));
    expect(session.unit('a').state).toBe('hidden');
    expect(session.missCm('a', start(), 1)).toBeLessThan(2);

    session.play([...handle(visited, back, { x: 50, y: 10 }), ...rest(back)]);
    expect(session.unit('a').state).toBe('seen');
    expect(session.missCm('a', back, 1)).toBeLessThan(2);
    expect(session.last.questions).toEqual([]);
  });

  test('a toy that comes while every unit is in its place is a newcomer', () => {
    const session = new Session().play([{ still: withoutA() }]).add(withoutA(), ['b', 'knight']);
    session.play([...handle(withoutA(), withHorse(), horse.at), ...rest(withHorse())]);
    expect(typesOf(session)).toEqual(['newcomer']);
    expect(distance2(session.events[0].place, placeIn(withHorse(), 3))).toBeLessThan(3);
  });

  test('look-alikes that were both moved unseen are asked about, and one answer settles both', () => {
    const shuffled = still([at(twinA, 22, 14), at(twinB, 50, 12), knight])();
    const session = begin().play(rest(shuffled));
    const { questions } = session.last;
    expect(questions.map(({ units }) => units.toSorted())).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
    expect(typesOf(session)).toEqual(['question', 'question']);

    session.tracker.answer(questions.find(({ sighting }) => sighting.body.footprint[0].x > 36).id, 'a');
    expect(session.refresh().last.questions).toEqual([]);
    expect(session.missCm('a', shuffled, 2)).toBeLessThan(2);
    expect(session.missCm('b', shuffled, 1)).toBeLessThan(2);
  });

  test('one that is turned where it stands faces the new way', () => {
    const [before, after] = [0, Math.PI / 3].map((turnRadians) =>
      still([{ design: 'plane', seed: 1, at: twinB.at, turnRadians }])(),
    );
    const session = new Session().play([{ still: before }]).add(before, ['plane']);
    session.play([...handle(before, after, twinB.at), ...rest(after)]);
    expect(Math.abs(session.unit('plane').facingDeg - 60)).toBeLessThanOrEqual(10);
    expect(session.missCm('plane', after, 1)).toBeLessThan(2);
  });

  test('one that is knocked over keeps its name', () => {
    const fallen = still([twinA, twinB, at(knight, 53, -12, { design: 'lying-minifigure' })])();
    const session = begin().play([...handle(start(), fallen, knight.at), ...rest(fallen)]);
    expect(session.unit('knight')).toMatchObject({ state: 'seen', toppled: true });
    expect(session.missCm('knight', fallen, 3)).toBeLessThan(1.5);
    expect(session.last.parts).toEqual([]);
  });

  test('one that is put on a hill takes its height', () => {
    const book = { design: 'book', seed: 1, scale: 0.8, at: { x: 46, y: 12 } };
    const { footprint, heightCm } = bodyOf(book);
    const [below, above] = [knight, at(knight, 46, 12, { baseCm: heightCm })].map((item) => still([item, book])());
    const session = new Session().play([{ still: below }]).add(below, ['knight']);
    const edge = footprint.flatMap(({ x, y }) => [pixelAt(x, y), pixelAt(x, y, heightCm)]);
    const view = viewOf({ box: below.objects[1].box, contours: [edge], confidence: 1 }, session.last.calibration);
    session.tracker.hills = [withHeight({ view }, heightCm)];
    session.play([...handle(below, above, knight.at), ...rest(above)]);
    expect(session.unit('knight').place.z).toBeCloseTo(heightCm);
    expect(session.missCm('knight', above, 1)).toBeLessThan(1.5);
  });

  test('a name that is given again moves to the toy that is tapped', () => {
    const session = begin();
    session.tracker.addUnit('a', start().objects[1].tap);
    session.tracker.addUnit('b', start().objects[0].tap);
    expect(session.refresh().missCm('a', start(), 2)).toBeLessThan(2);
    expect(session.missCm('b', start(), 1)).toBeLessThan(2);
  });
});

describe('parts', () => {
  const toys = [twinA, twinB, knight];
  const whole = still(toys, { scenery: [cubeOnTwin] });
  const knockedOff = still(toys, { scenery: [cube(37, -15)] });
  const knock = () => begin(whole()).play([...handle(whole(), knockedOff(), twinB.at), ...rest(knockedOff())]);

  test('a new one never takes a name that the players have given', () => {
    const session = begin(whole());
    session.tracker.partIsHere('p1', 'a', pixelAt(54, 4));
    session.play([...handle(whole(), knockedOff(), twinB.at), ...rest(knockedOff())]);
    expect(session.last.parts.map(({ id, from }) => `${id} of ${from}`)).toEqual(['p1 of a', 'p2 of b']);
  });

  test('one of 1 cm lands with its owner, is knocked further, and is picked up', () => {
    const session = knock();
    expect(session.last.parts).toMatchObject([{ id: 'p1', from: 'b' }]);
    expect(distance2(session.last.parts[0].place, { x: 37, y: -15 })).toBeLessThan(0.7);

    const further = still(toys, { scenery: [cube(54, 4)] })();
    session.play([...handle(knockedOff(), further, { x: 37, y: -15 }), ...rest(further)]);
    expect(session.last.parts).toMatchObject([{ id: 'p1', from: 'b' }]);
    expect(distance2(session.last.parts[0].place, { x: 54, y: 4 })).toBeLessThan(0.7);

    session.play([...handle(further, start(), { x: 54, y: 4 }), ...rest(start())]);
    expect(session.last.parts).toEqual([]);
    expect(typesOf(session)).toEqual(['part-landed', 'part-moved', 'part-picked-up']);
  });

  test('"that is no part" and "the part is here" mend it', () => {
    const session = knock();
    session.tracker.forget('p1');
    expect(session.play(rest(knockedOff(), 25)).last.parts).toEqual([]);
    session.tracker.partIsHere('helmet', 'knight', pixelAt(37, -15, 0.5));
    expect(session.refresh().last.parts).toMatchObject([{ id: 'helmet', from: 'knight' }]);
    expect(distance2(session.last.parts[0].place, { x: 37, y: -15 })).toBeLessThan(1);
  });

  test('a die is no part, even when one is expected', () => {
    const pips = [
      [-0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
      [0.5, -0.5],
    ].map(([x, y]) => ball([37 + x, y - 15, 2], [0.45, 0.45, 0.1], [20, 20, 20]));
    const rolled = still(toys, { scenery: [box([37, -15, 1], [2, 2, 2], [240, 240, 235]), ...pips] })();
    const session = begin();
    session.tracker.expectPart('b');
    expect(session.play([...handle(start(), rolled, { x: 37, y: -15 }), ...rest(rolled)]).events).toEqual([]);
  });

  test('nothing inside the box of a person or a pet is judged', () => {
    const { x, y } = pixelAt(37, -15);
    const takes = [...handle(whole(), knockedOff(), twinB.at), ...rest(knockedOff(), 8)];
    const session = begin(whole()).play(takes, { ignore: [[x - 30, y - 30, x + 30, y + 30]] });
    expect(session.last).toMatchObject({ status: 'waiting', parts: [] });
    expect(session.play(rest(knockedOff())).last.parts).toMatchObject([{ from: 'b' }]);
  });
});

describe('what is not play', () => {
  function expectUnmoved(session, takes) {
    const before = session.last.units.map(({ place }) => place);
    const { units, parts, status } = session.play(takes).last;
    expect({ events: session.events, parts, status }).toEqual({ events: [], parts: [], status: 'watching' });
    for (const [index, { place, state }] of units.entries()) {
      expect(distance2(place, before[index])).toBeLessThan(0.5);
      expect(state).toBe('seen');
    }
  }

  test('a hand that touches nothing, a passing shadow, exposure and a second lamp', () => {
    const lamp = { azimuthRadians: 0.6, elevationRadians: 0.9, softnessRadians: 0.15, lampShare: 0.5 };
    const lit = still([twinA, twinB, knight], { light: lamp })();
    expectUnmoved(begin(), [
      ...handle(start(), start(), twinB.at),
      ...Array.from({ length: 10 }, (_, frame) => ({ still: start(), shadowAt: frame / 6 - 0.2 })),
      ...rest(start(), 8).map((take) => ({ ...take, gain: [0.7, 0.66, 0.6] })),
      ...rest(lit, 12),
    ]);
  });

  test('a bump', () => {
    const bumped = turnedCamera(camera, { x: 0.03, y: -0.04, z: 0.02 });
    expectUnmoved(
      begin(),
      rest(start(), 10).map((take) => ({ ...take, camera: bumped })),
    );
  });

  test('a finger over the lens, on a floor with no texture', () => {
    const plain = still([twinA, twinB, knight], { floor: () => [150, 140, 130] })();
    const session = begin(plain);
    expectUnmoved(session, [...rest(plain, 22), { still: plain, gain: [0, 0, 0] }, ...rest(plain)]);
    expect(session.reports.filter(({ status }) => status === 'lost')).toHaveLength(1);
  });

  test('a kicked sheet, even when it is read again', () => {
    const kicked = still([twinA, twinB, knight], { decals: [sheetDecal({ at: { x: 2, y: 3 }, turnRadians: 0.15 })] })();
    const nudged = turnedCamera(camera, { x: 0, y: -0.01, z: 0 });
    const session = begin();
    expectUnmoved(session, [
      ...handle(start(), kicked, { x: 0, y: 0 }),
      ...rest(kicked, 35).map((take) => ({ ...take, camera: nudged })),
    ]);
    expect(session.reports.filter(({ calibration }) => calibration.focalReading).length).toBeGreaterThan(2);
    expect(distance2(session.last.calibration.camera.position, camera.position)).toBeLessThan(1.5);
  });

  test('a tape that is picked up', () => {
    const toys = [twinA, twinB, knight];
    const [taped, bare] = [[tapeDecal({ lengthCm: 60, at: { x: 25, y: 17 } })], []].map((decals) =>
      still(toys, { decals })(),
    );
    const request = { kind: 'tape-marks', marks: [pixelAt(0, 17), pixelAt(50, 17)], lengthCm: 50 };
    const session = begin(taped, { request, hints: { gravity: gravityOf(camera) } });
    expectUnmoved(session, [...handle(taped, bare, { x: 10, y: 17 }), ...rest(bare, 8)]);
    const apartCm = distance2(session.unit('a').place, session.unit('knight').place);
    expect(Math.abs(apartCm - distance2(placeIn(bare, 1), placeIn(bare, 3)))).toBeLessThan(2);
  });
});
