// Runs in Chromium, for diary.bench.ts.
import { createStore } from 'idb-keyval';
import { PAUSED_BATTLE } from '../../src/archive/paused-battle';
import { ALL_ENTRIES, ALL_SEASONS, ENTRIES, PICTURES, SEASONS, UNITS } from '../../src/archive/shelves';
import { picturesOf, withScrap } from '../../src/combat/campaign/entry';
import { RECENT_SEASONS } from '../../src/combat/campaign/season';
import { add, edit } from '../../src/storage/changes';
import { writeReport } from '../../src/storage/diary-changes';
import { freshId } from '../../src/storage/fresh-id';
import { Keeper } from '../../src/storage/keeper';
import { Slot } from '../../src/storage/slot';

/** As on the Diary's first page. */
const FIRST_PAGE = 12;
const [PORTRAIT_BYTES, PHOTO_BYTES] = [40_000, 60_000];
const BATTLES_PER_PHOTO = 4;

const noise = (type, length) => ({ type, bytes: crypto.getRandomValues(new Uint8Array(length)).buffer });

async function saved(written) {
  const { kind, message } = await written;
  if (kind !== 'ok') throw new Error(message);
}

class Diary {
  name = freshId();
  battles = 0;
  keeper = this.openTab();
  slot = new Slot(this.keeper, PAUSED_BATTLE);

  constructor(sample, units) {
    Object.assign(this, sample, { units });
  }

  openTab() {
    return new Keeper(() => createStore(this.name, 'saved'));
  }

  nextBattle() {
    const number = this.battles++;
    const cast = (fighter, index) => {
      const id = `unit-${(number * 7 + index) % this.units}`;
      return { ...fighter, roster: id, portrait: id };
    };
    const sides = this.report.sides.map((side, place) => ({
      ...side,
      fighters: side.fighters.map((fighter, index) => cast(fighter, 2 * index + place)),
    }));
    return writeReport(
      { ...this.report, id: `battle-${number}`, sides },
      new Date(number * 1e6).toISOString(),
      this.log,
    );
  }

  scrap(photo) {
    const scrap = { id: freshId(), at: new Date(0).toISOString(), words: 'What a day!', photo };
    return edit(ENTRIES, `battle-${this.battles - 1}`, (entry) => withScrap(entry, scrap));
  }

  async fill(battles) {
    const ids = Array.from({ length: this.units }, (_, number) => `unit-${number}`);
    const unitOf = (id) => [
      add(UNITS, id, { ...this.unit, id }),
      add(PICTURES, id, noise('image/png', PORTRAIT_BYTES)),
    ];
    await saved(this.keeper.save(...ids.flatMap(unitOf)));
    while (this.battles < battles) {
      const [changes, photo] = [Array.from({ length: BATTLES_PER_PHOTO }, () => this.nextBattle()), freshId()];
      await saved(
        this.keeper.save(...changes, add(PICTURES, photo, noise('image/jpeg', PHOTO_BYTES)), this.scrap(photo)),
      );
    }
  }

  /** On a new connection: the recent seasons, a page of entries, their seasons and their pictures. */
  async open() {
    const keeper = this.openTab();
    await keeper.page(ALL_SEASONS, { limit: RECENT_SEASONS });
    const { items } = await keeper.page(ALL_ENTRIES, { limit: FIRST_PAGE });
    await keeper.getMany(SEASONS, [...new Set(items.map(({ season }) => season))]);
    const pictures = await Promise.all(items.flatMap(picturesOf).map((id) => keeper.get(PICTURES, id)));
    if (items.length < FIRST_PAGE || pictures.includes(undefined)) throw new Error('The diary did not open.');
  }

  saveBattle = () => saved(this.keeper.save(this.nextBattle()));
  saveWords = () => saved(this.keeper.save(this.scrap()));
  saveTap = () => saved(this.slot.save(this.log));
}

/** The milliseconds of each run of each job, for each size. The sizes take turns, so that a busy machine slows both. */
async function timeDiaries({ sample, sizes, jobs, runs }) {
  const diaries = sizes.map(({ units }) => new Diary(sample, units));
  for (const [index, diary] of diaries.entries()) await diary.fill(sizes[index].battles);
  const times = jobs.map(() => diaries.map(() => []));
  for (const [row, job] of jobs.entries()) {
    for (let run = 0; run < runs; run++) {
      for (const [column, diary] of diaries.entries()) {
        const start = performance.now();
        await diary[job]();
        times[row][column].push(performance.now() - start);
      }
    }
  }
  return times;
}

Object.assign(window, { timeDiaries });
