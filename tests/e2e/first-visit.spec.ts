import { expect } from '@playwright/test';
import { gapBetween } from '../../src/geometry/body';
import { button, measuringBy, shotCard, shownGap, tapPixel, test } from './support/app';
import { demoToy } from './support/scenes';

test('three pictures, then the demo gives the true band with no camera, and the welcome is not shown again', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('listitem').locator('.scene')).toHaveCount(3);
  await button(page, 'Try the demo').click();
  await measuringBy(page, 'Sheet');
  const [knight, robot] = [demoToy('knight'), demoToy('robot')];
  await tapPixel(page, knight.tap);
  await tapPixel(page, robot.tap);
  await expect(shotCard(page).getByText('Long', { exact: true })).toBeVisible();
  expect(Math.abs((await shownGap(page)).length - gapBetween(knight.body, robot.body).lengthCm)).toBeLessThan(2.5);

  await page.reload();
  await expect(shotCard(page)).toContainText('Tap a toy');
});
