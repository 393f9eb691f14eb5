// What every screen and sheet must pass, at every size, by day and by night.
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** A folder for a picture of each inspected screen. With none, no pictures are taken. */
const SHOTS = process.env.RANGEFINDER_SHOTS;

const VIEWS = [
  { name: 'sideways', width: 640, height: 360, colorScheme: 'light' },
  { name: 'tablet', width: 820, height: 1180, colorScheme: 'light' },
  { name: 'wide', width: 1180, height: 820, colorScheme: 'dark' },
  { name: 'phone', width: 360, height: 640, colorScheme: 'light' },
] as const;

export const SMALL_PHONE = { width: 360, height: 640 };

/** Runs in the page: whatever scrolls sideways or is cut off at the side, but for the rows that are made to scroll. */
function overflowing(): string[] {
  const scrollsSideways = (element) =>
    /auto|scroll/.test(getComputedStyle(element).overflowX) && element.scrollWidth > element.clientWidth + 1;
  const pages = [...document.querySelectorAll('main, main *, dialog, dialog *')].filter(
    (element) => !element.matches('ul, .rack') && scrollsSideways(element),
  );
  const cutOff = [...document.querySelectorAll('.button, h1, h2, input')].filter((element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 1 && (left < -1 || right > innerWidth + 1) && !element.closest('ul, .rack, .pane');
  });
  const spilt = [...document.querySelectorAll('.card li')].filter(
    (element) =>
      !element.closest('.rack') &&
      element.getBoundingClientRect().right > element.closest('.card').getBoundingClientRect().right,
  );
  return [...pages, ...cutOff, ...spilt].map((element) => `${element.localName}.${element.className} overflows`);
}

/** Runs in the page: controls that look the same with the focus as without it. */
function withHiddenFocus(): string[] {
  const before = document.activeElement;
  const lookOf = (control) =>
    [control, control.parentElement, ...control.children]
      .map((element) => getComputedStyle(element))
      .map(({ outlineStyle, outlineColor, boxShadow, stroke }) => [outlineStyle, outlineColor, boxShadow, stroke])
      .join();
  const controls = (document.querySelector('dialog[open]') ?? document).querySelectorAll(
    'a[href], button:enabled, input, select, textarea, summary, [tabindex="0"]',
  );
  const hidden = [...controls].filter((control) => {
    if (control === before || !control.checkVisibility({ visibilityProperty: true })) return false;
    const plain = lookOf(control);
    control.focus({ preventScroll: true, focusVisible: true });
    return document.activeElement === control && lookOf(control) === plain;
  });
  document.activeElement.blur();
  before.focus({ preventScroll: true, focusVisible: false });
  return hidden.map((control) => `${control.ariaLabel ?? control.textContent} does not show the focus`);
}

/** Runs in the page, from its start. Any animation that takes time is noted, however soon it is over. */
function noteAnimations(): void {
  window.animated = new Set();
  const note = (animation) => {
    // One step is a delay, and no movement.
    const isDelay = animation.effect.getKeyframes()[0]?.easing === 'steps(1)';
    if (animation.effect.getComputedTiming().activeDuration > 0 && !isDelay)
      window.animated.add(`${animation.animationName ?? animation.transitionProperty ?? 'a script'} moves`);
    return animation;
  };
  for (const type of ['animationstart', 'transitionrun'])
    addEventListener(type, () => document.getAnimations().forEach(note), true);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    return note(animate.apply(this, given));
  };
}

/** Call it before the app is opened. */
export const watchMotion = (page: Page) => page.addInitScript(noteAnimations);

async function seriousFaults(axe: AxeBuilder, when: string): Promise<string[]> {
  // The legacy mode opens no second page, and differs only for frames, of which the app has none.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${when}: ${html.slice(0, 160)}`));
}

/** Everything that is wrong with what is on the screen. It ends on a small phone, by day. */
export async function faultsOf(page: Page, screen: string): Promise<string[]> {
  const faults = [];
  for (const { name, colorScheme, ...size } of VIEWS) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    faults.push(...(await page.evaluate(overflowing)).map((fault) => `${fault} (${name})`));
    if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}-${screen}.jpg` });
    if (colorScheme === 'dark')
      faults.push(...(await seriousFaults(new AxeBuilder({ page }).withRules('color-contrast'), 'by night')));
  }
  faults.push(...(await seriousFaults(new AxeBuilder({ page }), 'by day')));
  faults.push(...(await page.evaluate(withHiddenFocus)));
  faults.push(...(await page.evaluate(() => [...window.animated].filter((each) => window.animated.delete(each)))));
  return faults;
}

/** The test goes on after a fault, so that one run lists them all. */
export async function inspect(page: Page, screen: string): Promise<void> {
  await expect(page.getByText('Opening the toy box')).toHaveCount(0);
  expect.soft(await faultsOf(page, screen), screen).toEqual([]);
}
