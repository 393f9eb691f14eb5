import { expect, type Page } from '@playwright/test';
import type { Scene } from '../../../fixtures/scene';
import { toSharp } from '../../../src/cli/picture';
import type { Vec2 } from '../../../src/geometry/units';
import { button, tapPixel } from './app';

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
export const nameField = (page: Page) => page.getByRole('textbox', { name: 'Name', exact: true });
export const trayCards = (page: Page) => page.getByRole('region', { name: 'New portraits' }).getByRole('listitem');
export const toysOn = (page: Page, army: string) =>
  page.getByRole('region', { name: army, exact: true }).getByRole('link');

/** From the shelf, opens a file in the roster's camera. */
export async function pickFromGallery(page: Page, name: string, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'A photo').click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

/** On a unit's page or in the camera's tray. */
export async function joinArmy(page: Page, army: string): Promise<void> {
  await button(page, /^Army: /).click();
  await page.getByLabel('Or make up a name').fill(army);
  await button(page, 'Done').click();
}

/** Adds a unit with no picture from the shelf, and stays on its page. */
export async function drawUnit(page: Page, size: string, name?: string): Promise<void> {
  await button(page, 'No picture').click();
  await button(page, new RegExp(`^${size} `)).click();
  await (name ? nameField(page).fill(name) : nameField(page).waitFor());
}

export interface Sitter {
  readonly tap: Vec2;
  readonly name: string;
  readonly army?: string;
}

/** Photographs toys into the roster from a picture of `scene`, names them, and ends on the shelf. The app must be open. */
export async function photographUnits(page: Page, { picture }: Pick<Scene, 'picture'>, sitters: readonly Sitter[]) {
  await link(page, 'Roster').click();
  await pickFromGallery(page, 'toys.jpg', await toSharp(picture).jpeg({ quality: 95 }).toBuffer());
  await expect(page.locator('canvas')).toHaveAttribute('width', String(picture.width));
  for (const [index, { tap }] of sitters.entries()) {
    await tapPixel(page, tap);
    await expect(trayCards(page)).toHaveCount(index + 1);
  }
  const given = await trayCards(page).locator('bdi').allInnerTexts();
  await button(page, /^Keep/).click();
  for (const [index, { name, army }] of sitters.entries()) {
    // A single toy opens on its own page.
    if (sitters.length > 1) await link(page, given[index]).click();
    await nameField(page).fill(name);
    if (army) await joinArmy(page, army);
    await link(page, 'Back to the shelf').click();
    await expect(link(page, name)).toBeVisible();
  }
}
