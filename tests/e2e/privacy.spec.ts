import { expect, type Page, type Worker } from '@playwright/test';
import { button, measuringBy, openApp, tapPixel } from './support/app';
import { film } from './support/camera';
import { test } from './support/hosted';
import { DUEL, duelWith } from './support/scenes';
import { readyForOffline, startHost } from './support/static-host';

/** Far more than a figure can take. */
const MOST_SHOTS = 24;
const [HERO, FOE] = [0, 1];

const visionWorker = (page: Page) => page.workers().find((worker) => worker.url().includes('vision-worker'));

const reaches = (from: Page | Worker, address: string) =>
  from.evaluate((to) => fetch(to, { mode: 'no-cors' }).then(Boolean, () => false), address);

/** From a timer, since the debugger's own call may use eval whatever the policy. */
const mayEval = (where: Page | Worker) =>
  where.evaluate(() =>
    new Promise((later) => setTimeout(later)).then(() => new Function('return true')()).catch(() => false),
  );

test('a whole battle on the camera asks nothing of another origin, and the policy would stop it', async ({
  page,
  host,
  watchdog,
}) => {
  const scene = duelWith({ items: [DUEL[0], { design: 'minifigure', at: { x: 19, y: 8 }, seed: 7, scale: 1.4 }] });
  const stranger = await startHost();
  const leak = `${stranger.origin}/leak`;
  const tap = (name) => button(page, name).tap();
  const tapToy = (index) => tapPixel(page, scene.objects[index].tap);
  film([scene.picture]);

  await test.step('the first visit, whose workers no policy binds, and the precache', async () => {
    await openApp(page, { tapsOnly: true }, '.');
    await measuringBy(page, 'Sheet');
    await readyForOffline(page);
    expect(watchdog.requests).toContainEqual(expect.stringContaining('heic-decode'));
    expect(watchdog.requestsOutside(host.origin)).toEqual([]);
  });

  await test.step('the record catches a worker that does ask', async () => {
    expect(await reaches(visionWorker(page), leak)).toBe(true);
    expect(watchdog.requestsOutside(host.origin)).toEqual([leak]);
    expect(stranger.asked.splice(0)).toEqual(['/leak']);
    watchdog.requests.length = 0;
  });

  await test.step('the battle', async () => {
    await page.reload();
    await page.getByRole('link', { name: 'Battle', exact: true }).tap();
    await tap('My floor');
    await measuringBy(page, 'Sheet');
    await tapToy(HERO);
    await tap('Blue');
    await tapToy(FOE);
    await tap('Fight!');
    await tap('Red');
    const victory = page.getByRole('region', { name: 'The referee' }).getByText('Red won!');
    for (let shot = 0; shot < MOST_SHOTS && !(await victory.isVisible()); shot++) {
      if (await button(page, 'Done').isVisible()) await tap('Done');
      if (await page.getByText("Blue's turn", { exact: true }).isVisible()) await tap('Rest');
      await tapToy(HERO);
      await tapToy(FOE);
      if (shot === 0) await tap('Rifle');
      await tap('Rolled 6');
      await tap('Rolled 1');
      if (shot === 0) await tap(/^(Weapon|Cannon)$/);
    }
    await expect(victory).toBeVisible();
    // Only the vision worker asks for the weights.
    expect(watchdog.requests).toContainEqual(expect.stringMatching(/outliner.*\.bin$/));
    expect(watchdog.requestsOutside(host.origin)).toEqual([]);
    expect(watchdog.violations).toEqual([]);
  });

  await test.step('with no header from the host, the page and the worker are both bound', async () => {
    for (const where of [page, visionWorker(page)]) expect(await reaches(where, leak)).toBe(false);
    expect([await mayEval(page), await mayEval(visionWorker(page))]).toEqual([false, true]);
    // The worker breaks its header, and the page both its header and its own policy.
    const broken = ['connect-src', 'connect-src', 'connect-src', 'script-src', 'script-src'];
    await expect.poll(() => watchdog.violations.map((text) => /\w+-src/.exec(text)[0]).sort()).toEqual(broken);
    watchdog.violations.length = 0;
    expect(stranger.asked).toEqual([]);
  });
  stranger.stop();
});
