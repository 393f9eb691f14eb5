import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { startsWith } from '../../src/archive/shelf';
import { Slot } from '../../src/storage/slot';
import { Phone } from './phone';

const TAPS = {
  name: 'taps',
  noun: 'game',
  schema: z.array(z.number()),
  migrations: [],
  unite: (ours, theirs) => (startsWith(ours, theirs) ? ours : null),
};

const held = async (phone) => Object.values(await phone.stored()).map(({ data }) => data);

test('the last of many quick saves is what a new tab loads, and an undo leaves nothing aside', async () => {
  const phone = new Phone();
  const slot = new Slot(phone.keeper, TAPS);
  expect(await slot.load()).toBeUndefined();
  await Promise.all([[1], [1, 2], [1, 2, 3], [1, 2]].map((taps) => slot.save(taps)));
  expect(await new Slot(phone.openTab(), TAPS).load()).toEqual([1, 2]);
  expect(await held(phone)).toEqual([[1, 2]]);
});

test('a tab that has not seen another’s game puts it aside, and one that follows sees it', async () => {
  const phone = new Phone();
  const keepers = [phone.openTab(), phone.openTab()];
  const [first, second] = keepers.map((keeper) => new Slot(keeper, TAPS));
  await first.save([1, 2]);
  await second.save([1, 3]);
  expect(await held(phone)).toEqual([
    [1, 2],
    [1, 3],
  ]);

  const seen = vi.fn();
  first.follow(seen);
  keepers[0].announce('elsewhere');
  await vi.waitFor(() => expect(seen).toHaveBeenCalledExactlyOnceWith([1, 3]));
  await first.save([9]);
  expect(await held(phone)).toEqual([[1, 2], [9]]);
});

test.each([
  [{ format: 'taps', version: 2, data: 'precious' }, 'newer version'],
  [{ format: 'taps', version: 1, data: 'precious' }, 'damaged'],
  [null, 'damaged'],
])('%j is reported, and moves aside untouched', async (record, words) => {
  const phone = new Phone();
  await phone.plant({ taps: record });
  const slot = new Slot(phone.keeper, TAPS);
  expect(await slot.load()).toBeUndefined();
  expect(phone.keeper.status.complaint).toContain(words);
  expect(await slot.save([1])).toEqual({ kind: 'ok' });
  expect(Object.values(await phone.stored())).toMatchObject([record, { data: [1] }]);
});

test('changes from two tabs both land', async () => {
  const phone = new Phone();
  await Promise.all([1, 2].map((tap) => new Slot(phone.openTab(), TAPS).change((taps = []) => [...taps, tap])));
  expect(await held(phone)).toEqual([[1, 2]]);
});
