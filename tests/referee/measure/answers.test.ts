import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { tablePoint } from '../../../src/geometry/units';
import { callMove, knockbackFrom, moveLengthOf, PACES, startLinesBetween } from '../../../src/referee/measure/answers';
import { callRange } from '../../../src/referee/measure/range-table';

const at = (x, y = 0, z = 0) => tablePoint(x, y, z);
const box = (x, heightCm = 4) => bodyAt(boxShape(2, 2, heightCm), at(x), 0);

test('a move is counted along its bends and up its climbs, with both counts near a limit', () => {
  expect(callMove([at(0), at(0, 20), at(21, 20, 20)], 1, 30)).toEqual({ lengthCm: 49, moves: 2, orMoves: null });
  expect(callMove([at(0), at(29.5)], 1, 30)).toMatchObject({ moves: 1, orMoves: 2 });
  expect(PACES.slice(0, 3).map((pace) => moveLengthOf('vehicle', pace, false))).toEqual([40, 20, 50]);
});

test('a bend never saves a move', () => {
  const spot = fc
    .tuple(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -200, max: 200 }))
    .map(([x, y]) => at(x, y));
  const property = fc.property(
    spot,
    spot,
    spot,
    (from, bend, to) => callMove([from, bend, to], 0, 30.5).moves >= callMove([from, to], 0, 30.5).moves,
  );
  fc.assert(property, { seed: 19 });
});

test('another toy stops a slide, and only terrain stops the part', () => {
  const ends = (obstacles) => {
    const { slideTo, partTo } = knockbackFrom(box(0), box(20), 3, false, { terrain: [], toys: [], ...obstacles });
    return [slideTo.x, partTo.x].map(Math.round);
  };
  expect([ends({}), ends({ toys: [box(26)] }), ends({ terrain: [box(26, 10)] })]).toEqual([
    [30, 40],
    [24, 40],
    [24, 25],
  ]);
});

test('the start lines say how much further the other army must stand', () => {
  expect([false, true].map((micro) => startLinesBetween(at(0), at(0, 260), micro).furtherCm)).toEqual([40, -110]);
});

test("another game's table names every range that the interval allows", () => {
  const ranges = [
    { name: 'near', limitCm: 15 },
    { name: 'far', limitCm: 30 },
  ];
  const names = (lengthCm, fromCentre = false) =>
    callRange({ ranges, fromCentre }, { lengthCm, centreCm: lengthCm + 4, plusMinusCm: 1 }).names;
  expect([names(13), names(13, true), names(15), names(40)]).toEqual([['near'], ['far'], ['near', 'far'], [null]]);
});
