import { expect, test } from 'vitest';
import { makeFloor } from '../../../fixtures/floors';
import { bodyOf } from '../../../fixtures/items';
import { phoneCamera, renderScene } from '../../../fixtures/scene';
import { gapBetween } from '../../../src/geometry/body';
import { exactly } from '../../../src/geometry/uncertainty';
import { readGap } from '../../../src/vision/reconstruct/gap-reading';
import { coverageOf } from '../../../src/vision/track/coverage';
import { placeDeviation } from '../../../src/vision/track/pose/link';
import { Session } from '../../support/tracking';

test('a 180 cm shot is measured by panning from one sheet, and a lost camera finds its place', () => {
  const shooter = { design: 'tank', seed: 3, at: { x: -20, y: 4 } };
  const target = { design: 'brick-car', seed: 5, at: { x: 168, y: 4 } };
  const floor = makeFloor('wood', 1);
  const walk = Array.from({ length: 11 }, (_, step) => {
    const view = {
      width: 480,
      height: 320,
      target: { x: 16 * step, y: 0 },
      distanceCm: 72,
      elevationDegrees: 55,
      azimuthDegrees: -1.5 * step,
    };
    return renderScene({
      camera: phoneCamera(view),
      floor,
      items: [shooter, target].filter(({ at }) => Math.abs(at.x - view.target.x) < 70),
      decals: step < 5 ? undefined : [],
      seed: step,
    });
  });
  const [first, last] = [walk[0], walk.at(-1)];
  const session = new Session().play([{ still: first }]).add(first, ['shooter']);
  const doubtCm = () => placeDeviation(session.last.calibration, { x: 240, y: 160 });
  const doubtAtSheetCm = doubtCm();
  session.play([...walk, last, last, last, last, last].map((still) => ({ still }))).add(last, ['target']);

  expect(session.reports.map(({ status }) => status)).not.toContain('lost');
  expect(session.pipeline.scene.objects.map(({ visibility }) => visibility)).toEqual(['out-of-view', 'seen']);
  expect(doubtCm()).toBeGreaterThan(3 * doubtAtSheetCm);
  const trueCm = gapBetween(bodyOf(shooter), bodyOf(target)).lengthCm;
  const { lengthCm, plusMinusCm } = readGap(session.unit('shooter').sighting, session.unit('target').sighting);
  expect(trueCm).toBeGreaterThan(175);
  expect(Math.abs(lengthCm - trueCm)).toBeLessThan(Math.min(4, plusMinusCm));

  const covered = { still: last, gain: [0, 0, 0] };
  expect(session.play([covered, covered]).last).toMatchObject({ status: 'lost', calibration: { kind: 'refused' } });
  expect(session.last.calibration.advice).toContain('lost its place');
  session.play(Array(14).fill({ still: walk[5] }));
  expect(session.last.status).toBe('watching');
  expect(Math.abs(session.last.calibration.camera.position.x - walk[5].camera.position.x)).toBeLessThan(2);
  expect(session.events).toEqual([]);
});

test('the set-up view shades less of the picture as the phone sinks, and then says "higher"', () => {
  const [high, low] = [60, 20].map((elevationDegrees) => coverageOf(exactly(phoneCamera({ elevationDegrees }))));
  const topOf = ({ region }) => Math.min(...region.map(({ y }) => y));
  expect([high.higher, topOf(high)]).toEqual([false, 0]);
  expect(low.higher).toBe(true);
  expect(topOf(low)).toBeGreaterThan(360);
  expect(coverageOf(exactly(phoneCamera({ distanceCm: 900 }))).region).toEqual([]);
});
