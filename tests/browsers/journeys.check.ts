// A family's first evening, in the engines that Playwright cannot drive here. Each step goes on from the last.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { gapBetween } from '../../src/geometry/body';
import { demoToy } from '../e2e/support/scenes';
import { openPhoto, shoot, startBattle, tapOf } from './demo';
import { launch } from './launch';
import type { Phone } from './phone';

const TRUE_CM = gapBetween(demoToy('knight').body, demoToy('robot').body).lengthCm;

describe.each(['webkit', 'firefox'])('%s', (engine) => {
  let browser: Awaited<ReturnType<typeof launch>>;
  let phone: Phone;
  beforeAll(async () => {
    browser = await launch(engine);
    phone = browser.phone;
  });
  afterAll(() => browser?.close());
  afterEach(async () => expect(await phone.run(() => complaints.splice(0))).toEqual([]));
  const expectShot = async () => expect(Math.abs((await shoot(phone)) - TRUE_CM)).toBeLessThan(2);
  const portraitShows = () =>
    phone.until('a portrait', () => phone.run(() => [...document.images].some((image) => image.naturalWidth > 20)));

  test('measures the demo', async () => {
    await phone.press(/^Try the demo$/);
    await expectShot();
  });

  test('measures a photo', async () => {
    await openPhoto(phone, resolve('fixtures/demo.jpg'));
    await phone.press(/^Yes$/);
    await expectShot();
  });

  test('measures on the live camera, and keeps a battle through a reload', async () => {
    await phone.run(() => localStorage.setItem('hasCamera', 'yes'));
    await phone.press(/^Live$/);
    await expectShot();
    await startBattle(phone);
    await phone.sees(/Red: pick a toy/);
    await phone.run(() => localStorage.removeItem('hasCamera'));
    await phone.reload();
    await phone.press(/^Resume/);
    expect(await phone.sees(/Put .+ in the ring/, '[aria-label="The referee"]')).toBeTruthy();
  });

  test('photographs a toy into the roster', async () => {
    await phone.press(/^Roster$/, /^Demo$/);
    await phone.measured();
    await phone.tapPicture(tapOf('robot'));
    await phone.press(/^Keep/, /^Back to the shelf$/);
    await portraitShows();
    await phone.reload();
    expect(await portraitShows()).toBe(true);
  });

  test('makes a backup, and imports it into an empty app', async () => {
    await phone.run(() => location.assign('#/backup'));
    await phone.press(/^Save a backup$/);
    await phone.sees(/Packed!/);
    const path = join(browser.folder, 'backup.zip');
    writeFileSync(
      path,
      Buffer.from(await phone.run(async () => [...new Uint8Array(await downloads[0].arrayBuffer())])),
    );
    await phone.run(
      () =>
        new Promise((done) => {
          indexedDB.open('toy-rangefinder').onsuccess = ({ target }) => {
            target.result.transaction('saved', 'readwrite').objectStore('saved').clear().onsuccess = () => done(true);
          };
        }),
    );
    await phone.reload();
    await phone.sees(/nothing to pack/);
    await phone.press(/^Import a backup/);
    await phone.choose(path);
    await phone.press(/^Add it all$/);
    await phone.sees(/Imported/);
    await phone.press(/^Roster$/);
    expect(await portraitShows()).toBe(true);
  });

  test('measures with no network', async () => {
    await phone.press(/^More$/);
    await phone.sees(/Ready to play with no internet/);
    browser.cutOff();
    await phone.reload();
    await phone.press(/^Measure$/, /^Demo$/);
    await expectShot();
  });
});
