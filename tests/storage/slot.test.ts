import 'fake-indexeddb/auto';
import { createStore, entries, get, set } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { replay } from '../../src/combat/battle/log';
import { pausedBattleSlot } from '../../src/storage/paused-battle';
import { Slot } from '../../src/storage/slot';
import { duel } from '../combat/battle/table';

const NOTE = { name: 'note', noun: 'note', schema: z.string(), migrations: [] };
const OK = { kind: 'ok' };

let store: ReturnType<typeof createStore>;
let databases = 0;
beforeEach(() => {
  store = createStore(`test-${databases++}`, 'saved');
});
const open = (connect = () => store) => new Slot('note', NOTE, connect);

test('a battle that is saved in the middle of a roll comes back as it was', async () => {
  const { game } = duel(2, 20).attack('hero', 'foe').roll(6);
  expect(await pausedBattleSlot().save(game.log)).toEqual(OK);
  const { value } = await pausedBattleSlot().load();
  expect(replay(value).game.battle).toEqual(game.battle);
});

test('calls that nobody waits for still happen in order', async () => {
  const slot = open();
  const answers = [slot.save('a'), slot.save('b'), slot.load(), slot.clear(), slot.load(), slot.save('c')];
  expect(await Promise.all(answers)).toEqual([OK, OK, { kind: 'loaded', value: 'b' }, OK, { kind: 'empty' }, OK]);
});

test.each([
  ['damaged', { format: 'note', version: 1, data: 7 }],
  ['damaged', 'scribbles'],
  ['damaged', null],
  ['newer', { format: 'note', version: 2, data: 'hello' }],
])('%s data is reported, and kept untouched even when set aside', async (why, stored) => {
  await set('note', stored, store);
  const slot = open();
  expect(await slot.load()).toMatchObject({ kind: 'unreadable', why });
  expect([await slot.save('new'), await slot.clear()]).toMatchObject([{ why: 'unreadable' }, { why: 'unreadable' }]);
  expect(await get('note', store)).toEqual(stored);
  expect([await slot.setAside(), await slot.save('new')]).toEqual([OK, OK]);
  expect(await entries(store)).toContainEqual([expect.stringContaining('note/set-aside/'), stored]);
});

test('setting aside leaves readable data where it is', async () => {
  await open().save('mine');
  await open().setAside();
  expect(await open().load()).toEqual({ kind: 'loaded', value: 'mine' });
});

test("two tabs never overwrite each other's work", async () => {
  const [first, second] = [open(), open()];
  await first.save('one');
  await second.load();
  await first.save('two');
  expect(await second.save('stale')).toMatchObject({ kind: 'failed', why: 'conflict' });
  expect([await second.load(), await second.save('three')]).toEqual([{ kind: 'loaded', value: 'two' }, OK]);
});

test.each([
  ['QuotaExceededError', 'full'],
  ['InvalidStateError', 'unavailable'],
])('a write that fails with %s is reported, loses nothing, and can be tried again', async (name, why) => {
  let isBroken = false;
  const flaky = (...call) => (isBroken ? Promise.reject(new DOMException('no', name)) : store(...call));
  const slot = open(() => flaky);
  await slot.save('old');
  isBroken = true;
  expect(await slot.save('new')).toMatchObject({ kind: 'failed', why });
  expect(await open().load()).toMatchObject({ value: 'old' });
  isBroken = false;
  expect(await slot.save('new')).toEqual(OK);
});
