// The anonymous resident memory of WebKitGTK's web process, which holds the page and its workers. Linux only.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { makeRecord } from '../../src/archive/format';
import { keyOf, listKeysOf } from '../../src/archive/shelf';
import { ENTRIES, SEASONS } from '../../src/archive/shelves';
import { openPhoto, shoot, startBattle } from '../browsers/demo';
import { launch } from '../browsers/launch';
import { War } from '../combat/campaign/war';

const SAMPLE_EVERY_MS = 100;
const PHOTO_BYTES = 215_000;
const PHOTOS_PER_BATTLE = 25;

function megabytesOf(group: number) {
  const pages = execSync(`pgrep -g ${group} WebKitWebProces`, { encoding: 'utf8' }).trim().split('\n');
  return Math.max(
    ...pages.map((page) => Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${page}/status`, 'utf8'))[1]) / 1024),
  );
}

async function peakOf(group: number, work: () => Promise<unknown>) {
  let peak = 0;
  const sampling = setInterval(() => {
    peak = Math.max(peak, megabytesOf(group));
  }, SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(sampling));
  return peak;
}

async function cameraFigures() {
  const { phone, folder, group, close } = await launch('webkit');
  try {
    const photo = join(folder, 'photo.jpg');
    await sharp('fixtures/demo.jpg').resize(6928, 6928).toFile(photo);
    await phone.run(() => {
      localStorage.setItem('hasCamera', 'yes');
      localStorage.setItem('toy-rangefinder/settings', '{"welcomed":true,"printScale":1}');
      location.assign('#/battle');
    });
    await phone.reload();
    const battle = await peakOf(group, async () => {
      await startBattle(phone);
      await phone.press(/^Measure$/);
      await phone.measured();
      await phone.press(/^Find the toys$/);
      await phone.sees(/I found \d+ toys/);
    });
    const large = await peakOf(group, async () => {
      await openPhoto(phone, photo);
      await shoot(phone);
    });
    await phone.press(/^Bases$/);
    await sleep(60_000);
    return [
      { figure: 'a live battle with finding, peak MB', value: battle, atMost: 750 },
      { figure: 'a 48-megapixel photo, peak MB', value: large, atMost: 1000 },
      { figure: 'a minute after leaving the camera, MB', value: megabytesOf(group), atMost: 300 },
    ];
  } finally {
    await close();
  }
}

/** Runs in the page. Each photo is noise, as hard to pack as a real one. */
async function store(rows, photos, bytes) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('toy-rangefinder'));
  const put = (key, value) => done(database.transaction('saved', 'readwrite').objectStore('saved').put(value, key));
  for (const [key, value] of rows) await put(key, value);
  const noise = Uint8Array.from({ length: bytes }, () => 255 * Math.random());
  for (const id of photos)
    await put(`picture/${id}`, { format: 'picture', version: 1, data: { type: 'image/jpeg', bytes: noise.buffer } });
}

async function exportFigures(photos: number) {
  const { phone, group, close } = await launch('webkit');
  try {
    const war = new War();
    const entry = war.tell();
    const ids = Array.from({ length: photos }, (_, at) => `photo-${String(at).padStart(8, '0')}`);
    const entries = Array.from({ length: photos / PHOTOS_PER_BATTLE }, (_, at) => ({
      ...entry,
      id: `battle-${at}`,
      scraps: ids
        .slice(at * PHOTOS_PER_BATTLE, (at + 1) * PHOTOS_PER_BATTLE)
        .map((photo) => ({ id: photo, at: entry.at, words: '', photo })),
    }));
    const rowsOf = (shelf, value) => [
      [keyOf(shelf, value.id), makeRecord(shelf, value)],
      ...listKeysOf(shelf, value.id, value).map((key) => [key, value.id]),
    ];
    await phone.run(() => location.assign('#/backup'));
    await phone.sees(/nothing to pack/);
    await phone.run(
      store,
      [...rowsOf(SEASONS, war.season), ...entries.flatMap((own) => rowsOf(ENTRIES, own))],
      ids,
      PHOTO_BYTES,
    );
    await phone.run(() => location.assign('#/more'));
    await phone.reload();
    await phone.sees(/Ready to play with no internet/);
    const idle = megabytesOf(group);
    const exported = async (address, button, words) => {
      const peak = await peakOf(group, async () => {
        await phone.run((to) => location.assign(to), address);
        await phone.press(button);
        await phone.sees(words);
      });
      const megabytes = await phone.run(() => downloads.pop().size / 1e6);
      return {
        value: peak - idle,
        atMost: 200,
        note: `over ${idle.toFixed(0)} MB, for a file of ${megabytes.toFixed(0)} MB`,
      };
    };
    return [
      {
        figure: `a season's page of ${photos} photos, MB added`,
        ...(await exported(`#/diary/season/${war.season.id}`, /^Make a page/, /in your downloads/)),
      },
      {
        figure: `a backup of ${photos} photos, MB added`,
        ...(await exported('#/backup', /^Save a backup$/, /Packed!/)),
      },
    ];
  } finally {
    await close();
  }
}

export default async function memory() {
  execSync('npx tsx scripts/ensure-browsers.ts && npm run -s build -- --logLevel error');
  return [...(await cameraFigures()), ...(await exportFigures(200)), ...(await exportFigures(2000))];
}
