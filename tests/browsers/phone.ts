// biome-ignore-all lint/performance/useDomNodeTextContent: a player reads only what is shown.
// What a player does, by WebDriver.
import { setTimeout as sleep } from 'node:timers/promises';
import { By, type WebDriver } from 'selenium-webdriver';
import type { Vec2 } from '../../src/geometry/units';

const PATIENCE_MS = Number(process.env.RANGEFINDER_PATIENCE_MS ?? 150_000);
const POLL_MS = 300;

/** Runs in the page: the middle of a control, if nothing covers it. */
function middleOf(name) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const control = [...scope.querySelectorAll('button:enabled, a')].findLast((each) =>
    new RegExp(name).test((each.ariaLabel ?? each.innerText).trim().replace(/\s+/g, ' ')),
  );
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  const at = box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  return at && control.contains(document.elementFromPoint(at.x, at.y)) ? at : null;
}

export class Phone {
  readonly driver: WebDriver;

  constructor(driver: WebDriver) {
    this.driver = driver;
  }

  /** The compiler names its functions through a helper that the page lacks. */
  run(script, ...given) {
    return this.driver.executeScript(`const __name = (f) => f; return (${script})(...arguments)`, ...given);
  }

  async until(what: string, look: () => Promise<unknown>) {
    try {
      return await this.driver.wait(() => look().catch(() => null), PATIENCE_MS, what, POLL_MS);
    } catch {
      throw new Error(
        `Never saw ${what}. The page says: ${await this.run(() => `${document.body.innerText} ${complaints}`)}`,
      );
    }
  }

  sees(pattern: RegExp, selector = 'body') {
    const textOf = (wanted) => [...document.querySelectorAll(wanted)].map(({ innerText }) => innerText).join(' ');
    return this.until(`${pattern}`, async () => pattern.exec((await this.run(textOf, selector)).replace(/\s+/g, ' ')));
  }

  click({ x, y }: Vec2) {
    return this.driver
      .actions({ async: true })
      .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
      .click()
      .perform();
  }

  /** Each waits until it has stopped sliding in. */
  async press(...names: RegExp[]) {
    for (const name of names) {
      let last = null;
      const at = await this.until(`the control ${name}`, async () => {
        const before = last;
        last = await this.run(middleOf, name.source);
        return last && before && Math.hypot(last.x - before.x, last.y - before.y) < 4 && last;
      });
      await this.click(at);
    }
  }

  async idle() {
    await sleep(2 * POLL_MS);
    await this.until('the work end', () => this.run(() => !document.querySelector('[role=progressbar]')));
  }

  /** A place on the picture, as shares of its width. */
  async tapPicture(share: Vec2) {
    const box = await this.run(() => document.querySelector('.picture').getBoundingClientRect().toJSON());
    await this.click({ x: box.x + share.x * box.width, y: box.y + share.y * box.width });
    await this.idle();
  }

  async choose(path: string) {
    const input = await this.until('the chooser', () => this.driver.findElement(By.id('chooser')));
    await input.sendKeys(path);
    await this.run(() => document.querySelector('#chooser')?.removeAttribute('id'));
  }

  async measured() {
    await this.idle();
    await this.until('the sheet', () =>
      this.run(() => /Sheet/.test(document.querySelector('[aria-label^="Measuring by"]').textContent)),
    );
    await this.idle();
  }

  /** WebDriver's own refresh goes round the service worker in Firefox. */
  async reload() {
    const earlier = await this.run(() => {
      window.isOld = true;
      setTimeout(() => location.reload());
      return complaints;
    });
    await this.until('the reload', () => this.run(() => !window.isOld && document.readyState === 'complete'));
    await this.run((own) => complaints.push(...own), earlier);
  }
}
