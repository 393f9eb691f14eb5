import type { Page } from '@playwright/test';
import type { Vec2 } from '../../../src/geometry/units';

/** Where a pixel of the picture is on the screen. */
export const screenPointOf = (page: Page, pixel: Vec2): Promise<Vec2> =>
  page.locator('.picture').evaluate((picture: HTMLElement, { x, y }) => {
    const { left, top, width } = picture.getBoundingClientRect();
    const scale = width / Number(picture.dataset.width);
    return { x: left + (x + 0.5) * scale, y: top + (y + 0.5) * scale };
  }, pixel);

export async function touchPixel(page: Page, pixel: Vec2): Promise<void> {
  const { x, y } = await screenPointOf(page, pixel);
  // No player taps twice in one place as fast as a test can.
  await page.waitForFunction((at) => !document.elementFromPoint(at.x, at.y)?.matches('.tap-shield'), { x, y });
  await page.touchscreen.tap(x, y);
}
