import { expect, type Page } from '@playwright/test';
import { carry, inHand, rest } from '../../fixtures/clip-actions';
import { phoneCamera } from '../../fixtures/scene';
import { button, measuringBy, openApp, shotCard, tapPixel, test } from './support/app';
import { play, plugInPacedCamera, show } from './support/paced-camera';
import { demoToy, duelWith } from './support/scenes';

const workerNamed = (page: Page, name: string) => page.workers().find((worker) => worker.url().includes(name));

/** Of the two vision workers, the one that has loaded OpenCV. */
async function eyes(page: Page) {
  const hasOpenCv = () => performance.getEntriesByType('resource').some(({ name }) => name.includes('opencv_js'));
  const answers = await Promise.all(
    page.workers().map(async (worker) => (await worker.evaluate(hasOpenCv).catch(() => false)) && worker),
  );
  return answers.find(Boolean);
}

/** Each runs inside the real worker. */
const DEATHS = {
  throws: () => {
    setTimeout(() => {
      throw new Error('crash');
    });
  },
  vanishes: () => void setTimeout(() => self.close()),
  abortsOnNextPicture: () => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = () => {
      throw new WebAssembly.RuntimeError('Aborted(OOM)');
    };
  },
  fallsSilent: () => {
    self.postMessage = () => undefined;
  },
};

async function kill(page: Page, death: () => void, victim = undefined, provoke = async () => undefined) {
  const worker = victim ?? (await eyes(page));
  const closed = worker.waitForEvent('close');
  await worker.evaluate(death);
  await provoke();
  await closed;
}

test('a hand-held battle goes on through dead workers, with no sheet in view and a move made meanwhile', async ({
  page,
}) => {
  const view = { distanceCm: 66, elevationDegrees: 58, target: { x: 0, y: 12 }, focalPx: 660 };
  const [camera, wider] = [0, 80].map((more) => phoneCamera({ ...view, width: 800 + more, height: 880 + more }));
  const foe = { design: 'minifigure', at: { x: 4, y: 26 }, seed: 7, scale: 1.4 };
  const hero = (x, y) => ({ design: 'minifigure', at: { x, y }, seed: 1, scale: 1.4 });
  const seenBySteadyHand = duelWith({ camera, items: [foe, hero(-22, 10)] });
  const [start, lifted, moved, further] = [[hero(-22, 10)], [], [hero(-18, 26)], [hero(-20, 14)]].map((heroes) =>
    duelWith({ camera: wider, items: [foe, ...heroes], decals: [] }),
  );
  const referee = page.getByRole('region', { name: 'The referee' });
  const movedCm = async () => Number(/moved (\d+)/.exec(await referee.innerText())?.[1]);
  const tap = (name) => button(page, name).tap();
  await plugInPacedCamera(page, camera);
  await openApp(page, { battleCamera: true }, '/#/battle');
  await show(page, { still: seenBySteadyHand });
  await tap('My floor');
  await measuringBy(page, 'Sheet');
  await tapPixel(page, seenBySteadyHand.objects[1].tap);
  await tap('Blue');
  await tapPixel(page, seenBySteadyHand.objects[0].tap);
  await tap('Fight!');
  await tap('Red');
  await play(page, rest(seenBySteadyHand, 2));
  // The sheet is taken away, so only what the page kept can give a new worker the floor.
  await play(page, inHand(rest(start, 5), camera));

  await test.step('a worker is shut down with no word, and the next one follows a move', async () => {
    await kill(page, DEATHS.vanishes);
    await measuringBy(page, 'Sheet');
    await play(page, inHand([...carry(2, start, lifted, moved, 3), ...rest(moved, 4)], camera));
    await expect(referee).toContainText(/moved \d+ cm/);
    expect(Math.abs((await movedCm()) - Math.hypot(4, 16))).toBeLessThan(2);
  });

  await test.step('wasm aborts on the very frame that shows a toy somewhere else', async () => {
    const before = await movedCm();
    await kill(page, DEATHS.abortsOnNextPicture, await eyes(page), () =>
      show(page, inHand(rest(further, 1), camera)[0]),
    );
    await expect.poll(movedCm).not.toBe(before);
    expect(Math.abs((await movedCm()) - Math.hypot(2, 4))).toBeLessThan(2);
  });

  await test.step('death after death is named, and one tap goes on', async () => {
    const named = page.getByRole('alert').filter({ hasText: 'keeps stopping' });
    // On a slow machine the earlier deaths are too long ago to count.
    for (let death = 0; death < 3 && !(await named.isVisible()); death++) {
      await kill(page, DEATHS.throws);
      await expect(named.or(page.getByRole('button', { name: 'Measuring by: Sheet' }))).toBeVisible();
    }
    await expect(named).toBeVisible();
    await tap('Try again');
    await measuringBy(page, 'Sheet');
    await expect(page.getByRole('img', { name: 'Actions left: 2' })).toBeVisible();
  });
});

test('loading shows its progress and can be tried again, and a shot outlives a hung worker and a dead finder', async ({
  page,
  context,
}) => {
  const held = {};
  const released = new Promise((resolve) => Object.assign(held, { release: resolve }));
  await context.route('**/opencv*.js', (route) => released.then(() => route.abort()), { times: 1 });
  await page.clock.install();
  await openApp(page);
  await button(page, 'Demo').click();
  const bar = page.getByRole('progressbar', { name: 'Waking the measuring eye' });
  await expect(bar).toHaveAttribute('aria-valuenow', /^[12]\d$/);
  held.release();
  await expect(page.getByRole('alert')).toContainText('did not load');
  await button(page, 'Try again').click();
  await measuringBy(page, 'Sheet');

  const first = await eyes(page);
  await tapPixel(page, demoToy('knight').tap);
  await kill(page, DEATHS.vanishes, page.workers()[1]);
  await expect(button(page, /^Aim at this toy/).first()).toBeVisible();

  await kill(page, DEATHS.fallsSilent, first, async () => {
    await page.locator('.glass').press('Enter');
    await expect(page.getByRole('progressbar', { name: 'Outlining' })).toBeVisible();
    await page.clock.runFor(32_000);
  });
  await expect(page.getByRole('alert')).toContainText('tap again');
  await measuringBy(page, 'Sheet');
  await expect(shotCard(page)).toContainText('Now tap its target');
  await tapPixel(page, demoToy('robot').tap);
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();

  await page.clock.runFor(61_000);
  expect(page.workers()).toHaveLength(2);
  await page.getByRole('link', { name: /^More/ }).tap();
  await page.clock.runFor(61_000);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("Base battle's bot is replaced without a word", async ({ page }) => {
  await openApp(page, {}, '/#/base-battle');
  const started = page.waitForEvent('worker');
  for (const name of [/^Professor/, 'Play Mat', 'Play', 'Let’s go!']) await button(page, name).tap();
  // One that dies before the page holds its lifeline is missed only after half a minute of silence.
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).pending.map(({ name }) => name)))
    .toContainEqual(expect.stringContaining('/worker/'));
  await kill(page, DEATHS.vanishes, await started);
  await button(page, 'Draw').tap();
  await expect.poll(() => workerNamed(page, 'bot-worker')).toBeDefined();
  await expect(button(page, 'Draw')).toBeEnabled();
  await expect(page.getByText('The bot fell asleep')).toHaveCount(0);
});
