import { describe, expect, test } from 'vitest';
import { turnedCamera } from '../../../fixtures/clip';
import { carry, handle, inHand, placeIn, rest } from '../../../fixtures/clip-actions';
import { sheetDecal } from '../../../fixtures/decals';
import { makeFloor } from '../../../fixtures/floors';
import { bodyOf } from '../../../fixtures/items';
import { ball, box } from '../../../fixtures/render/solids';
import { phoneCamera } from '../../../fixtures/scene';
import { tapeDecal } from '../../../fixtures/tape';
import { gravityOf, project } from '../../../src/geometry/camera';
import { distance2 } from '../../../src/geometry/vector';
import { partIsHere } from '../../../src/referee/camera/labels';
import { withHeight } from '../../../src/vision/reconstruct/hill';
import { pointAt } from '../../../src/vision/reconstruct/sighting';
import { viewOf } from '../../../src/vision/reconstruct/view-of';
import { placeOf } from '../../../src/vision/track/objects/scene';
import { Session } from '../../support/tracking';
import { at, begin, camera, cube, cubeOnTwin, knight, start, still, twinA, twinB, view } from './stills';

/** A second: a change must rest, and the network's work on it is spread over frames. */
const SETTLING_FRAMES = 10;
const withoutA = still([twinB, knight]);
const passed = still([at(twinA, 48, 12, { turnRadians: Math.PI / 2 }), twinB, knight]);
const horse = { design: 'horse', seed: 2, at: { x: 24, y: 16 } };
const withHorse = still([twinB, knight, horse]);
const passing = () => [...carry(1, start(), withoutA(), passed()), ...rest(passed(), SETTLING_FRAMES)];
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

    const onTheWay = session.reports.flatMap(
      ({
        scene: {
          objects: [a],
        },
      }) => (a?.carriedTo ? [a] : []),
    );
    expect(onTheWay.every((a) => a.visibility === 'hidden' && placeOf(a).x === moved.from.x)).toBe(true);
    expect(onTheWay.some(({ carriedTo }) => distance2(carriedTo, { x: 35, y: 0 }) < 4)).toBe(true);
    expect(session.reports.map(({ status }) => status)).toContain('waiting');
    expect(session.last).toMatchObject({
      status: 'watching',
      scene: { objects: [{ visibility: 'seen', carriedTo: null }, {}, {}] },
    });
  });

  test('one is followed while another hand never leaves the view', () => {
    const busy = [...passing(), ...rest(passed(), 15)].map((take, frame) => ({
      ...take,
      otherArm: { fingers: { x: 56 + 2 * Math.sin(frame), y: 14 + 2 * Math.cos(frame) } },
    }));
    const session = begin().play([...rest(start(), 2), ...busy]);
    expect(session.reports.slice(3).map(({ status }) => status)).not.toContain('watching');
    expect(session.missCm('a', passed(), 1)).toBeLessThan(2);
    expect(typesOf(session).filter((type) => type !== 'unit-turned')).toEqual(['unit-moved']);
  });

  test('one that was put down on floor that the camera had never seen is found when it pans there', () => {
    const [before, after] = [knight, at(knight, 52, 8)].map((item, index) =>
      still([index ? item : at(item, 17, -8), twinB])(),
    );
    const panned = (radians) => turnedCamera({ ...camera, width: 330, height: 300 }, { x: 0, y: radians, z: 0 });
    const seenAt = (radians, takes) => takes.map((take) => ({ ...take, camera: panned(radians) }));
    const session = new Session().play(seenAt(0.28, rest(before, 2)));
    session.tap('knight', project(panned(0.28), { x: 17, y: -8, z: 2.5 }));
    session.play(
      seenAt(0.28, [...rest(before, 2), ...handle(before, after, { x: 17, y: -8 }), ...rest(after, SETTLING_FRAMES)]),
    );
    expect(session.unit('knight').visibility).toBe('gone');
    for (let radians = 0.25; radians > -0.25; radians -= 0.03) session.play(seenAt(radians, rest(after, 1)));
    session.play(seenAt(-0.25, rest(after, 2 * SETTLING_FRAMES)));
    expect(session.missCm('knight', after, 1)).toBeLessThan(2);
    expect(typesOf(session)).toEqual(['unit-moved']);
  });

  test('one that is moved while its tap is being answered is followed from the frame that was tapped', () => {
    const session = begin();
    const { sighting } = session.unit('a');
    session.command({ type: 'remove', id: 'a' }).play(passing().slice(0, 6));
    session
      .command({ type: 'observe', id: 'a', sighting, facts: { label: 'a', isKept: true } })
      .play(passing().slice(6));
    expect(session.missCm('a', passed(), 1)).toBeLessThan(2);
  });

  test('a still scene needs one reading, and stays the very same object', () => {
    const { reports } = begin().play(rest(start(), 45));
    expect(new Set(reports.slice(10).map(({ scene }) => scene)).size).toBe(1);
    expect(reports.slice(25).filter(({ calibration }) => calibration.focalReading)).toEqual([]);
  });

  test('another floor with the same sheet on it is a new floor, with nothing on it', () => {
    const elsewhere = still([horse], {
      floor: makeFloor('carpet', 4),
      camera: phoneCamera({ ...view, azimuthDegrees: 50 }),
    })();
    const session = begin().play([...rest(start(), 3), { still: start(), gain: [0, 0, 0] }, ...rest(elsewhere, 30)]);
    expect(session.reports.filter(({ isNewFloor }) => isNewFloor)).toHaveLength(1);
    expect(session.last).toMatchObject({ status: 'watching', scene: { objects: [] } });
  });

  test('a hand-held phone follows the same move', () => {
    const held = { ...camera, width: 600, height: 360 };
    const [first, ...takes] = inHand([{ still: start() }, ...rest(start(), 5), ...passing()], held);
    const session = new Session().play([first]);
    for (const [index, id] of ['a', 'b'].entries()) {
      const { x, y } = start().objects[index].tap;
      session.tap(id, { x: x - 20, y: y - 20 });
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
    expect(session.unit('a').visibility).toBe('gone');
    expect(session.missCm('a', start(), 1)).toBeLessThan(2);

    session.play([...handle(visited, back, { x: 50, y: 10 }), ...rest(back, SETTLING_FRAMES)]);
    expect(session.unit('a').visibility).toBe('seen');
    expect(session.missCm('a', back, 1)).toBeLessThan(2);
    expect(session.questions).toEqual([]);
  });

  test('a toy that comes while every unit is in its place is a newcomer', () => {
    const session = new Session().play([{ still: withoutA() }]).add(withoutA(), ['b', 'knight']);
    session.play([...handle(withoutA(), withHorse(), horse.at), ...rest(withHorse(), SETTLING_FRAMES)]);
    expect(typesOf(session)).toEqual(['newcomer']);
    expect(distance2(session.events[0].place, placeIn(withHorse(), 3))).toBeLessThan(3);
  });

  test('look-alikes that were both moved unseen are asked about, and one answer settles both', () => {
    const shuffled = still([at(twinA, 22, 14), at(twinB, 50, 12), knight])();
    const session = begin().play(rest(shuffled, 2 * SETTLING_FRAMES));
    const { questions } = session;
    expect(questions.map(({ mayBe }) => mayBe.toSorted())).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
    expect(typesOf(session)).toEqual(['question', 'question']);

    session.command({ type: 'identify', id: questions.find((asked) => placeOf(asked).x > 36).id, is: 'a' });
    session.play(rest(shuffled, SETTLING_FRAMES));
    expect(session.questions).toEqual([]);
    expect(session.missCm('a', shuffled, 2)).toBeLessThan(2);
    expect(session.missCm('b', shuffled, 1)).toBeLessThan(2);
  });

  test('one that is turned where it stands faces the new way', () => {
    const [before, after] = [0, Math.PI / 3].map((turnRadians) =>
      still([{ design: 'plane', seed: 1, at: twinB.at, turnRadians }])(),
    );
    const session = new Session().play([{ still: before }]).add(before, ['plane']);
    session.play([...handle(before, after, twinB.at), ...rest(after, SETTLING_FRAMES)]);
    expect(Math.abs(session.unit('plane').facingDeg - 60)).toBeLessThanOrEqual(10);
    expect(session.missCm('plane', after, 1)).toBeLessThan(2);
  });

  test('one that is knocked over keeps its name', () => {
    const fallen = still([twinA, twinB, at(knight, 53, -12, { design: 'lying-minifigure' })])();
    const session = begin().play([...handle(start(), fallen, knight.at), ...rest(fallen, SETTLING_FRAMES)]);
    expect(session.unit('knight')).toMatchObject({ visibility: 'seen', toppled: true });
    expect(session.missCm('knight', fallen, 3)).toBeLessThan(1.5);
    expect(session.parts).toEqual([]);
  });

  test('one that is put on a hill takes its height', () => {
    const book = { design: 'book', seed: 1, scale: 0.8, at: { x: 46, y: 12 } };
    const { footprint, heightCm } = bodyOf(book);
    const [below, above] = [knight, at(knight, 46, 12, { baseCm: heightCm })].map((item) => still([item, book])());
    const session = new Session().play([{ still: below }]).add(below, ['knight']);
    const edge = footprint.flatMap(({ x, y }) => [pixelAt(x, y), pixelAt(x, y, heightCm)]);
    const view = viewOf({ box: below.objects[1].box, contours: [edge], confidence: 1 }, session.last.calibration);
    session.command({ type: 'set', scene: { hills: [withHeight({ view }, heightCm)] } });
    session.play([...handle(below, above, knight.at), ...rest(above, SETTLING_FRAMES)]);
    expect(placeOf(session.unit('knight')).z).toBeCloseTo(heightCm);
    expect(session.missCm('knight', above, 1)).toBeLessThan(1.5);
  });

  test('a name that is given again moves to the toy that is tapped', () => {
    const session = begin();
    session.tap('a', start().objects[1].tap);
    session.tap('b', start().objects[0].tap);
    expect(session.missCm('a', start(), 2)).toBeLessThan(2);
    expect(session.missCm('b', start(), 1)).toBeLessThan(2);
  });
});

describe('parts', () => {
  const toys = [twinA, twinB, knight];
  const whole = still(toys, { scenery: [cubeOnTwin] });
  const knockedOff = still(toys, { scenery: [cube(37, -15)] });
  const knock = () =>
    begin(whole()).play([...handle(whole(), knockedOff(), twinB.at), ...rest(knockedOff(), SETTLING_FRAMES)]);

  test('a new one never takes a name that the players have given', () => {
    const session = begin(whole());
    session.tap('p1', whole().objects[0].tap).command({ type: 'remove', id: 'a' });
    session.play([...handle(whole(), knockedOff(), twinB.at), ...rest(knockedOff(), SETTLING_FRAMES)]);
    expect(session.parts.map(({ id, owner }) => `${id} of ${owner}`)).toEqual(['p2 of b']);
  });

  test('one of 1 cm lands with its owner, is knocked further, and is picked up', () => {
    const session = knock();
    expect(session.parts).toMatchObject([{ id: 'p1', owner: 'b' }]);
    expect(distance2(placeOf(session.parts[0]), { x: 37, y: -15 })).toBeLessThan(0.7);

    const further = still(toys, { scenery: [cube(54, 4)] })();
    session.play([...handle(knockedOff(), further, { x: 37, y: -15 }), ...rest(further, SETTLING_FRAMES)]);
    expect(session.parts).toMatchObject([{ id: 'p1', owner: 'b' }]);
    expect(distance2(placeOf(session.parts[0]), { x: 54, y: 4 })).toBeLessThan(0.7);

    session.play([...handle(further, start(), { x: 54, y: 4 }), ...rest(start(), SETTLING_FRAMES)]);
    expect(session.parts).toEqual([]);
    expect(typesOf(session)).toEqual(['part-landed', 'part-moved', 'part-picked-up']);
  });

  test('"that is no part" and "the part is here" mend it', () => {
    const session = knock();
    session.command({ type: 'remove', id: 'p1' });
    expect(session.play(rest(knockedOff(), 25)).parts).toEqual([]);
    session.command(
      ...partIsHere(session.pipeline.scene, 'helmet', pointAt(session.last.calibration, { x: 37, y: -15 }), 'by-hand'),
    );
    const further = still(toys, { scenery: [cube(54, 4)] })();
    session.play([
      ...rest(knockedOff()),
      ...handle(knockedOff(), further, { x: 37, y: -15 }),
      ...rest(further, SETTLING_FRAMES),
    ]);
    expect(session.parts).toMatchObject([{ label: 'helmet' }]);
    expect(distance2(placeOf(session.parts[0]), { x: 54, y: 4 })).toBeLessThan(1);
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
    session.command({ type: 'set', scene: { partDueFrom: 'b' } });
    expect(
      session.play([...handle(start(), rolled, { x: 37, y: -15 }), ...rest(rolled, SETTLING_FRAMES)]).events,
    ).toEqual([]);
  });

  test('nothing inside the box of a person or a pet is judged', () => {
    const { x, y } = pixelAt(37, -15);
    const takes = [...handle(whole(), knockedOff(), twinB.at), ...rest(knockedOff(), 8)];
    const session = Object.assign(begin(whole()), { people: [[x - 30, y - 30, x + 30, y + 30]] }).play(takes);
    expect([session.last.status, session.parts]).toEqual(['waiting', []]);
    session.people = [];
    expect(session.play(rest(knockedOff(), SETTLING_FRAMES)).parts).toMatchObject([{ owner: 'b' }]);
  });
});

describe('what is not play', () => {
  function expectUnmoved(session, takes) {
    const before = session.pipeline.scene.objects.map(placeOf);
    const { scene, status } = session.play(takes).last;
    expect([session.events, scene.objects.length, status]).toEqual([[], before.length, 'watching']);
    for (const [index, object] of scene.objects.entries()) {
      expect(distance2(placeOf(object), before[index])).toBeLessThan(0.5);
      expect(object.visibility).toBe('seen');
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

  test('a lamp that is switched on, and leaves a hard shadow over a toy', () => {
    const shaded = rest(start(), 30).map((take) => ({ ...take, gain: [0.9, 0.7, 0.5], shadeUpTo: 0.6 }));
    expectUnmoved(begin(), [...rest(start(), 3), ...shaded]);
  });

  test('a hand that rests on a toy for longer than furniture takes to settle', () => {
    const resting = Array(55).fill({ still: start(), arm: { fingers: { x: twinB.at.x, y: twinB.at.y - 6 } } });
    expectUnmoved(begin(), [...handle(start(), start(), twinB.at).slice(0, 3), ...resting, ...rest(start(), 60)]);
  });

  test.each([
    ["a stabiliser's drift", (frame) => ({ shiftPx: { x: 14 * Math.sin(frame / 6), y: 9 * Math.sin(frame / 4) } })],
    ['a zoom', (frame) => ({ focalPx: camera.focalPx * (1 + 0.012 * Math.min(frame, 20)) })],
  ])('%s', (_name, lensAt) => {
    const takes = rest(start(), 35).map((take, frame) => {
      const { shiftPx, ...lens } = lensAt(frame);
      return { ...take, shiftPx, camera: { ...camera, width: 600, height: 370, ...lens } };
    });
    const session = new Session().play(takes.slice(0, 1));
    for (const [index, id] of ['a', 'b', 'knight'].entries()) {
      const { x, y } = start().objects[index].tap;
      session.tap(id, { x: x - 20, y: y - 15 });
    }
    expectUnmoved(session, takes);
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
    expectUnmoved(session, [...rest(plain, 22), { still: plain, gain: [0, 0, 0] }, ...rest(plain, SETTLING_FRAMES)]);
    expect(session.reports.filter(({ status }) => status === 'lost')).toHaveLength(1);
  });

  test('a kicked sheet, even when it is read again', () => {
    const kicked = still([twinA, twinB, knight], { decals: [sheetDecal({ at: { x: 2, y: 3 }, turnRadians: 0.15 })] })();
    // A picture of another shape takes a new keyframe, and only then is the sheet read again.
    const nudged = { ...camera, height: camera.height - 16 };
    const session = begin();
    expectUnmoved(session, [
      ...handle(start(), kicked, { x: 0, y: 0 }),
      ...rest(kicked, 35).map((take) => ({ ...take, camera: nudged })),
    ]);
    expect(
      session.reports.filter(
        ({ calibration }, frame) => calibration.focalReading && calibration !== session.reports[frame - 1]?.calibration,
      ).length,
    ).toBeGreaterThan(1);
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
    const apartCm = distance2(placeOf(session.unit('a')), placeOf(session.unit('knight')));
    expect(Math.abs(apartCm - distance2(placeIn(bare, 1), placeIn(bare, 3)))).toBeLessThan(2);
  });
});
