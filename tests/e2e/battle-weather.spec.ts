import { expect, type Page } from '@playwright/test';
import { button, openApp, test } from './support/app';
import { inspect, SMALL_PHONE, watchMotion } from './support/inspect';

const referee = (page: Page) => page.getByRole('region', { name: 'The referee' });

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().tap();
}

test.use({ viewport: SMALL_PHONE });

test('a quake asks for a die once a part is loose, and shakes it that way', async ({ page }) => {
  await watchMotion(page);
  await openApp(page, { battleCamera: false }, '/#/diary/next');
  await tap(page, /^Start/, /standoff/, 'Done', /^Forces/, /Equal numbers/, 'Done', /^Event/, /A quake/, 'Done');
  await tap(page, 'Roll the dice!', 'To battle!', /^Next/, /^Next/, 'Fight!');
  await expect(referee(page)).toContainText('Quake! Loose parts slide 10 cm each round.');
  await inspect(page, '72-quake-foretold');

  await tap(page, 'Red', 'red figure 1', /^About/, 'Takes a hit', /^Spare part/, 'Rest', 'End turn', 'End turn');
  await expect(referee(page)).toContainText('Quake! Roll to see where parts slide.');
  await inspect(page, '73-quake');
  await tap(page, 'Rolled 2');
  await expect(referee(page)).toContainText('Slide every loose part 10 cm east.');
  const way = await page
    .locator('[data-mark=part-arrow] path')
    .first()
    .evaluate((path) => {
      const [tail, tip] = [0, 1].map((length) => path.getPointAtLength(length));
      return [tip.x - tail.x, tip.y - tail.y];
    });
  expect(way).toEqual([expect.closeTo(1), expect.closeTo(0)]);
  await inspect(page, '74-shaken');

  await tap(page, 'Undo', 'Roll for me');
  await expect(referee(page)).toContainText(/Slide every loose part 10 cm .*Red, tap a toy/);
});
