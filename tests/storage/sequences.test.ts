import { expect, test } from 'vitest';
import { z } from 'zod';
import { startsWith } from '../../src/archive/shelf';
import { ALL_ENTRIES, ALL_SEASONS, ALL_UNITS, ENTRIES, PICTURES, UNITS } from '../../src/archive/shelves';
import { withScrap } from '../../src/combat/campaign/entry';
import { Dice } from '../../src/dice/generator';
import { add, edit } from '../../src/storage/changes';
import { writeReport } from '../../src/storage/diary-changes';
import { Slot } from '../../src/storage/slot';
import { minute, unit, War } from '../combat/campaign/war';
import { Phone } from './phone';

// Each operation leaves a fact with a name of its own. The model is three sets of them: acknowledged, waiting in a
// tab, and in doubt because their tab was closed while they waited.

const [SEQUENCES, OPERATIONS] = [100, 200];
const REPORT = new War().tell();
const UNIT = unit('any');
const TAPS = {
  name: 'taps',
  noun: 'game',
  schema: z.array(z.string()),
  migrations: [],
  unite: (ours, theirs) => (startsWith(ours, theirs) ? ours : null),
};

async function factsSeenBy(keeper) {
  const [units, entries] = [(await keeper.page(ALL_UNITS)).items, (await keeper.page(ALL_ENTRIES)).items];
  const games = await keeper.view(async (source) => [
    await source.get('taps'),
    ...(await source.rows({ prefix: 'aside/' })).map(([, stored]) => stored),
  ]);
  return [
    ...units.flatMap(({ id, words }) => [id, ...words.split(' ').slice(1)]),
    ...entries.flatMap(({ id, scraps }) => [id, ...scraps.map((scrap) => scrap.id)]),
    ...new Set(games.flatMap((game) => game?.data ?? [])),
  ];
}

class Sequence {
  phone = new Phone();
  acknowledged = new Set<string>();
  doubtful = new Set<string>();
  failures = 0;
  restarts = 0;
  tabs = [];

  constructor(seed) {
    this.dice = new Dice(seed);
  }

  async openTab() {
    const keeper = this.phone.openTab();
    const slot = new Slot(keeper, TAPS);
    return { keeper, slot, taps: (await slot.load()) ?? [], waiting: [], saving: [] };
  }

  known(tab, kind) {
    return [...this.acknowledged, ...tab.waiting].filter((fact) => fact.startsWith(kind));
  }

  operationFor(tab, step) {
    const { dice } = this;
    const [units, entries] = [this.known(tab, 'unit'), this.known(tab, 'entry')];
    const kind = dice.pick(['unit', 'entry', 'word', 'word', 'word', 'scrap', 'scrap', 'tap', 'tap', 'tap']);
    const fact = `${kind}-${step}`;
    const save = (...changes) => [fact, tab.keeper.save(...changes)];
    if (kind === 'unit') return save(add(UNITS, fact, { ...UNIT, id: fact }));
    if (kind === 'entry') return save(writeReport({ ...REPORT, id: fact }, minute(step)));
    if (kind === 'word' && units.length > 0) {
      return save(edit(UNITS, dice.pick(units), (old) => ({ ...old, words: `${old.words} ${fact}` })));
    }
    if (kind === 'scrap' && entries.length > 0) {
      const scrap = { id: fact, at: minute(step), words: '', photo: fact };
      const picture = { type: 'image/png', bytes: new ArrayBuffer(1) };
      return save(
        add(PICTURES, fact, picture),
        edit(ENTRIES, dice.pick(entries), (old) => withScrap(old, scrap)),
      );
    }
    tab.taps = [...tab.taps, `tap-${step}`];
    return [`tap-${step}`, tab.slot.save(tab.taps)];
  }

  /** An `ok` acknowledges the operation, and all of that tab's that waited before it. */
  start(tab, step) {
    const [fact, written] = this.operationFor(tab, step);
    tab.waiting.push(fact);
    const settled = written.then(({ kind, why }) => {
      if (kind === 'ok') {
        for (const done of tab.waiting.splice(0, tab.waiting.indexOf(fact) + 1)) this.acknowledged.add(done);
      } else {
        expect(['full', 'unavailable']).toContain(why);
        this.failures++;
      }
    });
    tab.saving.push(settled);
  }

  settle = () => Promise.all(this.tabs.flatMap((tab) => tab.saving.splice(0)));

  async check(keeper, waiting = []) {
    this.phone.fault = () => null;
    const facts = await factsSeenBy(keeper);
    const seen = new Set(facts);
    const allowed = new Set([...this.acknowledged, ...this.doubtful, ...this.tabs.flatMap((tab) => tab.waiting)]);
    expect({
      lost: [...this.acknowledged, ...waiting].filter((fact) => !seen.has(fact)),
      invented: facts.filter((fact) => !allowed.has(fact)),
      doubled: facts.length - seen.size,
    }).toEqual({ lost: [], invented: [], doubled: 0 });
    return facts;
  }

  async run() {
    const { dice, phone } = this;
    this.tabs = [await this.openTab(), await this.openTab()];
    for (let step = 0; step < OPERATIONS; step++) {
      const index = dice.integer(0, 1);
      if (dice.chance(0.1)) {
        const [fault, rate] = [dice.pick(['full', 'refused', 'unsure']), dice.pick([0, 0, 0.5, 1])];
        phone.fault = () => (dice.chance(rate) ? fault : null);
      }
      if (dice.chance(0.03)) {
        await this.settle();
        for (const fact of this.tabs[index].waiting) this.doubtful.add(fact);
        this.tabs[index] = await this.openTab();
        this.restarts++;
      }
      this.start(this.tabs[index], step);
      // Otherwise the next operation races this one.
      if (dice.chance(0.5)) await this.settle();
      if (dice.chance(0.01))
        await this.settle().then(() => this.check(this.tabs[index].keeper, this.tabs[index].waiting));
    }
    await this.settle();
    const keeper = phone.openTab();
    const facts = await this.check(keeper);
    const having = (kind) => facts.filter((fact) => fact.startsWith(kind)).sort();
    const scenes = (await keeper.page(ALL_SEASONS)).items.flatMap((season) => season.scenes.map(({ id }) => id));
    expect(scenes.sort()).toEqual(having('entry'));
    const pictures = await keeper.view((source) => source.rows({ prefix: 'picture/' }));
    expect(pictures.map(([key]) => key.slice('picture/'.length))).toEqual(having('scrap'));
  }
}

test('100 sequences of 200 operations in two tabs, with failures and restarts, lose nothing acknowledged', async () => {
  const totals = { acknowledged: 0, failures: 0, restarts: 0 };
  for (let seed = 1; seed <= SEQUENCES; seed++) {
    const sequence = new Sequence(seed);
    await sequence.run().catch((error) => {
      throw new Error(`Seed ${seed} failed.`, { cause: error });
    });
    totals.acknowledged += sequence.acknowledged.size;
    totals.failures += sequence.failures;
    totals.restarts += sequence.restarts;
  }
  expect(totals.acknowledged).toBeGreaterThan(15_000);
  expect(totals.failures).toBeGreaterThan(2000);
  expect(totals.restarts).toBeGreaterThan(400);
});
