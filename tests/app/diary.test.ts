import { beforeEach, expect, test, vi } from 'vitest';
import { tellingFor } from '../../src/app/diary/hand/telling';
import { ENTRIES } from '../../src/archive/shelves';
import { rollScene } from '../../src/combat/campaign/roll-up';
import { Phone } from '../storage/phone';

const NOW = '2030-01-02T00:00:00.000Z';
const sides = ['red', 'blue'].map((army) => ({ army, name: army, won: false, honored: false, fighters: [] }));
const telling = { id: 'told', title: '', foughtOn: '2030-01-01', sides, story: 'The cat won.', moment: '' };

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) });
});

/** As after loading the page again. */
async function reload() {
  vi.resetModules();
  return {
    ...(await import('../../src/app/diary/hand/drafts')),
    ...(await import('../../src/app/diary/next/command')),
  };
}

test('the sides that the dice play outlive a reload', async () => {
  (await reload()).command.set({ commanded: ['blue'] });
  expect((await reload()).command.state).toEqual({ commanded: ['blue'] });
});

test('the form of the rolled scene and the plain form each keep their own draft', async () => {
  const { keeper } = new Phone();
  const scene = rollScene({ season: undefined, roster: [] }, { id: 'scene', seed: 1 });
  const { keepDraft } = await reload();
  keepDraft(telling);
  keepDraft({ ...telling, id: 'rolled', scene });
  const { readDraft } = await reload();
  expect(await readDraft(keeper, undefined)).toEqual(telling);
  expect(await readDraft(keeper, scene)).toMatchObject({ id: 'rolled' });
});

test('a draft goes along to the next roll, with its sides if they were changed, but no honor for another objective', () => {
  const world = { season: undefined, roster: [] };
  const [first, second] = [1, 3].map((strength) =>
    rollScene(world, { id: `of-${strength}`, seed: 1, strength, votes: { forces: [1], objective: [strength] } }),
  );
  const draft = { ...tellingFor(world, first, null), story: 'The cat won.' };
  expect(tellingFor(world, second, draft)).toEqual({
    ...draft,
    scene: second,
    sides: tellingFor(world, second, null).sides,
  });

  const renamed = draft.sides.with(0, { ...draft.sides[0], name: 'Socks' });
  const honored = { ...draft, sides: renamed.map((side) => ({ ...side, honored: true })) };
  expect(tellingFor(world, second, honored).sides).toEqual(renamed);
  expect(tellingFor(world, { ...first, id: 'voted' }, honored).sides).toEqual(honored.sides);
});

test('a draft outlives a write that failed, and is offered no more once the write has landed', async () => {
  const phone = new Phone();
  const { keepDraft, writeTelling } = await reload();
  keepDraft(telling);
  phone.fault = () => 'full';
  await writeTelling(phone.keeper, telling, NOW);
  const { readDraft } = await reload();
  expect(await readDraft(phone.openTab(), undefined)).toEqual(telling);

  phone.fault = () => null;
  await phone.keeper.retry();
  expect(await phone.openTab().get(ENTRIES, 'told')).toMatchObject({ story: ['The cat won.'] });
  expect(await readDraft(phone.openTab(), undefined)).toBeNull();
});
