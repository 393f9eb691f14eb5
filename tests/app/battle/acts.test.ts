import { beforeEach, expect, test, vi } from 'vitest';
import { changeMuster, openMuster, takeBack } from '../../../src/app/battle/acts';
import { session } from '../../../src/app/battle/session';
import { scene } from '../../../src/app/floor/scene-store';
import { bodyAt, boxShape } from '../../../src/combat/battle/field';
import { tablePoint } from '../../../src/geometry/units';
import { withoutToy, withSideCount, withToy } from '../../../src/referee/battle/muster';
import { sightingsIn } from '../../../src/referee/battle/sightings';
import { sceneWith } from '../../support/block';

vi.mock('../../../src/app/battle/saving', () => ({ save: () => undefined }));
vi.mock('../../../src/app/battle/speech', () => ({ speak: () => undefined }));

const change = (edit, ...details) => changeMuster(edit(session.state.muster, ...details));

beforeEach(() => openMuster('sparring'));

test('undoing a third side leaves the next toy to a side that is still there', () => {
  change(withSideCount, 3);
  session.set({ brush: { army: 'green', size: 'steed' } });
  takeBack();
  expect(session.state.brush).toEqual({ army: 'red', size: 'steed' });
});

test("a toy's sighting comes back with it, and never passes to another that gets its id", () => {
  const body = bodyAt(boxShape(2, 2, 4), tablePoint(0, 0, 0), 0);
  change(withToy, { army: 'red', size: 'figure', seen: body });
  scene.receive(sceneWith({ 'toy-1': { body, ground: 0 } }));
  change(withoutToy, 'toy-1');
  takeBack();
  expect(sightingsIn(scene.state)).toMatchObject({ 'toy-1': { body } });

  change(withoutToy, 'toy-1');
  change(withToy, { army: 'blue', size: 'titan' });
  expect(session.state.muster.toys).toMatchObject([{ id: 'toy-1', size: 'titan' }]);
  expect(sightingsIn(scene.state)).toEqual({});
});
