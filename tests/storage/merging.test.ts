import { expect, onTestFinished, test } from 'vitest';
import { OWN_TERRAINS } from '../../src/archive/base-battle';
import { Contents } from '../../src/archive/catalogue';
import { PAUSED_BATTLE } from '../../src/archive/paused-battle';
import {
  ALL_ENTRIES,
  ALL_SEASONS,
  ALL_UNITS,
  ENTRIES,
  entriesOfUnit,
  LOGS,
  PICTURES,
  SEASONS,
  UNITS,
} from '../../src/archive/shelves';
import { TERRAINS } from '../../src/base-battle/terrain/built-in';
import { shownScraps, withoutScrap, withScrap } from '../../src/combat/campaign/entry';
import { reportBattle } from '../../src/combat/campaign/report';
import { Dice } from '../../src/dice/generator';
import { bringBack, importRows, previewImport } from '../../src/storage/backups';
import { add, edit } from '../../src/storage/changes';
import { writeReport } from '../../src/storage/diary-changes';
import { settle } from '../../src/storage/settling';
import { Slot } from '../../src/storage/slot';
import { duel } from '../combat/battle/table';
import { minute, unit, War } from '../combat/campaign/war';
import { readBackup } from '../support/backups';
import { Phone } from './phone';

const told = (id, at) => writeReport({ ...new War().tell(), id }, minute(at));
const change = (phone, fields) => phone.keeper.save(edit(UNITS, 'k1', (old) => ({ ...old, ...fields })));
const scrap = (id, words = id) => ({ id, at: minute(0), words });
const scribble = (phone, revise) => phone.keeper.save(edit(ENTRIES, 'first', revise));
const pause = (phone, log) => new Slot(phone.keeper, PAUSED_BATTLE).save(log);
const contentsOf = async (phone) => new Contents(Object.entries(await phone.stored()));
const begun = (id) => duel(2, 50, {}, { id });

async function twoPhones() {
  const phone = new Phone();
  await phone.keeper.save(add(UNITS, 'k1', unit('k1', '', 'figure', { words: 'Brave.' })), told('first', 0));
  await scribble(phone, (entry) => ['old', 'regret'].reduce((all, id) => withScrap(all, scrap(id)), entry));
  return [phone, await phone.copy()];
}

/** Imports, and checks that the preview was true and wrote nothing, and that a second import changes nothing. */
async function bring(phone, zip) {
  const before = await phone.stored();
  const preview = await previewImport(phone.keeper, (await readBackup(zip)).rows);
  expect(await phone.stored()).toEqual(before);
  expect(await phone.import(zip)).toEqual(preview);
  const after = await phone.stored();
  expect(await phone.import(zip)).toEqual([]);
  expect(await phone.stored()).toEqual(after);
  return preview;
}

test('an empty phone becomes a copy, lists and all', async () => {
  const [phone, copy] = await twoPhones();
  expect(await copy.stored()).toEqual(await phone.stored());
});

test('an old backup undoes nothing, and a newer one brings its edits and deletions', async () => {
  const [ours, theirs] = await twoPhones();
  const old = await ours.backup();
  await change(ours, { name: 'Sir K', words: '', deletedAt: 5 });
  await scribble(ours, (entry) => withoutScrap(entry, scrap('regret')));
  expect(await bring(ours, old)).toEqual([]);
  await bring(theirs, await ours.backup());
  expect(await theirs.stored()).toEqual(await ours.stored());
});

test('two phones that went their own ways keep the words, photos and entries of both', async () => {
  const [ours, theirs] = await twoPhones();
  const { parts } = unit('k1');
  await change(ours, { name: 'Ours', words: 'Brave.\nFast.', army: 'Knights', parts: parts.slice(1) });
  await change(theirs, { name: 'Theirs', words: 'Brave.\nLoud.', parts: [...parts, { ...parts[0], id: 'new' }] });
  await scribble(ours, (entry) => withScrap(withoutScrap(entry, scrap('regret')), scrap('mine')));
  await scribble(theirs, (entry) =>
    withScrap(withScrap(entry, scrap('old', 'mended')), { ...scrap('yours'), photo: 'p' }),
  );
  const picture = { type: 'image/png', bytes: Uint8Array.of(1, 2).buffer };
  await theirs.keeper.save(add(PICTURES, 'p', picture), add(PICTURES, 'taken-out', picture), told('their-second', 2));
  await ours.keeper.save(told('our-second', 1));

  await bring(ours, await theirs.backup());
  expect(await ours.keeper.get(UNITS, 'k1')).toMatchObject({
    name: 'Theirs',
    words: 'Brave.\nFast.\nLoud.\nAlso called Ours.',
    army: 'Knights',
    parts: [...parts.slice(1), { id: 'new' }],
  });
  expect(shownScraps(await ours.keeper.get(ENTRIES, 'first')).map(({ words }) => words)).toEqual([
    'mine',
    'mended',
    'yours',
  ]);
  expect(await ours.keeper.getMany(PICTURES, ['p', 'taken-out'])).toEqual([picture]);
  expect((await ours.keeper.page(entriesOfUnit('k1'))).items.map(({ id }) => id)).toEqual([
    'their-second',
    'our-second',
    'first',
  ]);
  expect((await ours.keeper.page(ALL_SEASONS)).items).toMatchObject([{ scenes: { length: 3 } }]);

  await bring(theirs, await ours.backup());
  expect((await contentsOf(theirs)).all(UNITS)).toEqual((await contentsOf(ours)).all(UNITS));
  expect(await bring(ours, await theirs.backup())).toEqual([]);
});

test('three phones that swap backups at random end with every scrap, once', async () => {
  for (let seed = 0; seed < 4; seed++) {
    const dice = new Dice(seed);
    const phones = await twoPhones();
    phones.push(await phones[0].copy());
    const written = ['old', 'regret'];
    for (let step = 0; step < 20; step++) {
      const [phone, other] = dice.shuffled(phones);
      if (dice.chance(0.4)) await bring(phone, await other.backup());
      else await scribble(phone, (entry) => withScrap(entry, scrap(`s${step}`))).then(() => written.push(`s${step}`));
    }
    for (const other of phones) await bring(phones[0], await other.backup());
    expect((await phones[0].keeper.get(ENTRIES, 'first')).scraps.map(({ id }) => id).sort()).toEqual(written.sort());
  }
});

test('a different paused battle waits aside, and can be swapped in', async () => {
  const [ours, theirs] = await twoPhones();
  await pause(ours, begun('ours').game.log);
  await pause(theirs, begun('theirs').game.log);
  const zip = await theirs.backup();
  expect(await bring(ours, zip)).toMatchObject([{ key: 'paused-battle', outcome: 'aside' }]);
  await bringBack(ours.keeper, [...(await contentsOf(ours)).aside.keys()][0]);
  const contents = await contentsOf(ours);
  expect([contents.current(PAUSED_BATTLE), ...contents.aside.values()].map(({ setup }) => setup.id)).toEqual([
    'theirs',
    'ours',
  ]);
  expect(await bring(ours, zip)).toEqual([]);
  expect(await (await ours.copy()).stored()).toEqual(await ours.stored());
});

test('one paused battle that both phones finished gives both endings, on both', async () => {
  const phones = await twoPhones();
  await pause(phones[0], begun('shared').game.log);
  const unfinished = await phones[0].backup();
  for (const [index, army] of ['red', 'blue'].entries()) {
    const { log } = begun('shared').play({ type: 'victory', army }).game;
    await phones[index].keeper.save(writeReport(reportBattle(log), minute(1 + index), log));
    await pause(phones[index], log);
  }
  await bring(phones[0], await phones[1].backup());
  await bring(phones[1], await phones[0].backup());
  for (const { keeper } of phones) {
    const entries = (await keeper.page(ALL_ENTRIES)).items;
    const logs = await keeper.getMany(
      LOGS,
      entries.map(({ id }) => id),
    );
    expect(entries.map(({ sides }) => sides.find(({ won }) => won).army)).toEqual(['blue', 'red', 'red']);
    expect(logs.map((log) => log.entries.at(-1)[0].army)).toEqual(['blue', 'red']);
    const [{ scenes }] = (await keeper.page(ALL_SEASONS)).items;
    expect(scenes.map(({ id }) => id).sort()).toEqual(entries.map(({ id }) => id).sort());
  }
  await pause(phones[0], begun('next').game.log);
  expect(await bring(phones[0], unfinished)).toEqual([]);
});

test('two terrains of one name are both kept', async () => {
  const [ours, theirs] = await twoPhones();
  const name = 'x'.repeat(40);
  await new Slot(ours.keeper, OWN_TERRAINS).save([{ ...TERRAINS[0], name }]);
  await new Slot(theirs.keeper, OWN_TERRAINS).save([{ ...TERRAINS[1], name }]);
  await bring(ours, await theirs.backup());
  expect((await contentsOf(ours)).current(OWN_TERRAINS).map((own) => own.name)).toEqual([name, `${'x'.repeat(38)} 2`]);
});

test('terrains do not multiply as two phones swap backups', async () => {
  const phones = await twoPhones();
  for (const [index, { keeper }] of phones.entries()) {
    await new Slot(keeper, OWN_TERRAINS).save([{ ...TERRAINS[index], name: 'Sofa' }]);
  }
  for (const turn of [0, 1, 0, 1]) await bring(phones[turn], await phones[1 - turn].backup());
  for (const phone of phones) {
    expect((await contentsOf(phone)).current(OWN_TERRAINS).map(({ name }) => name)).toEqual(['Sofa', 'Sofa 2']);
  }
});

test('finishing a paused battle does not write over the ending that a backup brought meanwhile', async () => {
  const [ours, theirs] = await twoPhones();
  const finish = async (phone, army, at) => {
    const { log } = begun('shared').play({ type: 'victory', army }).game;
    await phone.keeper.save(writeReport(reportBattle(log), minute(at), log));
    await pause(phone, log);
  };
  await pause(ours, begun('shared').game.log);
  await finish(theirs, 'blue', 1);
  await pause(theirs, begun('next').game.log);
  const zip = await theirs.backup();
  await bring(ours, zip);
  await finish(ours, 'red', 2);
  await bring(ours, zip);
  await bring(theirs, await ours.backup());
  for (const { keeper } of [ours, theirs]) {
    const { items } = await keeper.page(ALL_ENTRIES);
    expect(items.map(({ sides }) => sides.find(({ won }) => won).army)).toEqual(['red', 'blue', 'red']);
  }
});

test('a paused battle from a newer version keeps its place', async () => {
  const [ours, theirs] = await twoPhones();
  const newer = { format: 'paused-battle', version: 7, data: 'later' };
  await ours.plant({ 'paused-battle': newer });
  await pause(theirs, begun('theirs').game.log);
  expect(await bring(ours, await theirs.backup())).toMatchObject([{ key: 'paused-battle', outcome: 'aside' }]);
  expect((await ours.stored())['paused-battle']).toEqual(newer);
});

test('records imported before the app could read them join the roster once it can', async () => {
  const [ours, theirs] = await twoPhones();
  await change(theirs, { words: 'From the future.' });
  await theirs.keeper.save(add(UNITS, 'k2', unit('k2')));
  const { rows } = await readBackup(await theirs.backup());
  const units = rows.filter(([key]) => key.startsWith('unit/'));
  await importRows(
    ours.keeper,
    units.map(([key, stored]) => [key, { ...stored, version: stored.version + 1 }]),
  );
  const waiting = await ours.stored();
  await settle(ours.keeper);
  expect(await ours.stored()).toEqual(waiting);

  UNITS.migrations.push((older) => older);
  onTestFinished(() => void UNITS.migrations.pop());
  await settle(ours.keeper);
  expect((await ours.keeper.page(ALL_UNITS)).items).toMatchObject([
    { id: 'k1', words: 'From the future.' },
    { id: 'k2' },
  ]);
  expect(Object.keys(await ours.stored()).filter((key) => /aside|unlisted/.test(key))).toEqual([]);
});

test('a change that throws is turned down, and holds up no later one', async () => {
  const [phone] = await twoPhones();
  const faulty = async () => [][0].name;
  expect(await phone.keeper.save(add(UNITS, 'k2', unit('k2')), faulty)).toMatchObject({ why: 'invalid' });
  expect(await change(phone, { name: 'Later' })).toEqual({ kind: 'ok' });
  expect((await phone.keeper.page(ALL_UNITS)).items).toMatchObject([{ name: 'Later' }]);
});

test('unreadable records travel as they are, and a backup mends a damaged one but not a newer one', async () => {
  const [ours, theirs] = await twoPhones();
  const planted = {
    'unit/k1': { format: 'unit', version: 1, data: Uint8Array.of(0, 200, 255).buffer },
    'entry/first': { format: 'entry', version: 7, data: { $bytes: '!' } },
    'song/1': ['la'],
  };
  await ours.plant(planted);
  expect(await (await ours.copy()).stored()).toEqual(expect.objectContaining(planted));

  await bring(ours, await theirs.backup());
  const stored = await ours.stored();
  expect(stored).toMatchObject({ 'unit/k1': { data: { name: 'K1' } }, 'entry/first': planted['entry/first'] });
  expect(Object.values(stored)).toContainEqual(planted['unit/k1']);

  await bring(theirs, await ours.backup());
  expect(Object.values(await theirs.stored())).toEqual(expect.arrayContaining(Object.values(planted)));
  expect(await theirs.keeper.get(ENTRIES, 'first')).toMatchObject({ id: 'first' });
});

test('an import that meets a full disk leaves nothing, now or later', async () => {
  const [phone] = await twoPhones();
  const empty = new Phone();
  empty.fault = () => 'full';
  expect(await empty.import(await phone.backup())).toMatchObject({ kind: 'failed', why: 'full' });
  empty.fault = () => null;
  await empty.keeper.retry();
  expect(await empty.stored()).toEqual({});
});

test('what two phones both changed, and only one can keep, is told before the import and only once', async () => {
  const [ours, theirs] = await twoPhones();
  const [weapon, ...rest] = unit('k1').parts;
  const portrait = (picture) => ({ picture, width: 1, height: 1 });
  await change(ours, {
    portrait: portrait('ours'),
    parts: [{ ...weapon, name: 'rifle' }, ...rest],
    jet: false,
    addedAt: 7,
  });
  await change(theirs, { portrait: portrait('theirs'), army: 'Robots', parts: [{ ...weapon, name: 'bow' }, ...rest] });
  await change(theirs, { words: 'Loud.', addedAt: 8 });
  await change(ours, { army: 'Knights', words: 'Fast.' });
  const [{ clashes }] = await bring(ours, await theirs.backup());
  expect(clashes).toEqual([
    { what: 'army', loser: 'theirs', words: 'Robots' },
    { what: 'part', loser: 'ours', words: 'rifle' },
  ]);
  expect((await bring(theirs, await ours.backup())).flatMap((arrival) => arrival.clashes ?? [])).toEqual([]);
});

test('a portrait that only one phone changed, or parts that each changed apart, are no clash', async () => {
  const [ours, theirs] = await twoPhones();
  const { parts } = unit('k1');
  await change(ours, { parts: parts.with(1, { ...parts[1], name: 'hat' }) });
  await change(theirs, {
    portrait: { picture: 'new', width: 1, height: 1 },
    parts: parts.with(2, { ...parts[2], name: 'cape' }),
  });
  expect(await bring(ours, await theirs.backup())).toEqual([
    { key: 'unit/k1', outcome: 'changed', value: expect.anything() },
  ]);
});

test("a coolest moment or a war's name that gives way is told in its own words", async () => {
  const [ours, theirs] = await twoPhones();
  const { season } = await ours.keeper.get(ENTRIES, 'first');
  for (const [phone, text] of [
    [ours, 'Ours'],
    [theirs, 'Theirs'],
  ]) {
    await scribble(phone, (entry) => ({ ...entry, favourite: { text } }));
    await phone.keeper.save(edit(SEASONS, season, (old) => ({ ...old, title: text })));
  }
  expect((await bring(ours, await theirs.backup())).flatMap(({ clashes }) => clashes)).toEqual([
    { what: 'coolest moment', loser: 'ours', words: 'Ours' },
    { what: 'name', loser: 'ours', words: 'Ours' },
  ]);
});
