import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './app';

/** More than the controls on any screen that a test fills. */
const MOST_TABS = 80;

/** Presses Tab until the control has the focus. */
export async function tabTo(control: Locator): Promise<void> {
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) await control.page().keyboard.press('Tab');
  await expect(control).toBeFocused();
}

/** Tabs on to each control, or to the button of that name, and presses Enter. */
export async function press(page: Page, ...controls: (string | RegExp | Locator)[]): Promise<void> {
  for (const control of controls) {
    await tabTo(typeof control === 'string' || control instanceof RegExp ? button(page, control).last() : control);
    await page.keyboard.press('Enter');
  }
}
