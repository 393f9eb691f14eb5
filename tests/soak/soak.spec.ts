import { expect, type Page } from '@playwright/test';
import { film as frameOf } from '../../fixtures/clip';
import { carry, FRAMES_PER_S, rest } from '../../fixtures/clip-actions';
import { phoneCamera } from '../../fixtures/scene';
import { median, quantile } from '../../src/geometry/statistics';
import { button, measuringBy, openApp, shotCard, tapPixel, test } from '../e2e/support/app';
import { film, leaveAndReturn } from '../e2e/support/camera';
import { duelWith } from '../e2e/support/scenes';
import { readMemory } from './memory';
import { noteTimes, slowDown } from './slowness';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 30);
/** Until then, code is still being loaded and compiled. */
const WARM_UP_ROUNDS = 2;
const BATTLE_MS = 12_000;
const SLOWED = { rate: 4, rounds: 2 };
const PLANTED_BYTES_PER_FRAME = 200_000;

/** How much each may grow between the first third of the rounds and the last. */
const MOST_GROWTH = {
  // Compiled code, and the battle's log.
  'page heap, MB': 4,
  'page array buffers, MB': 4,
  // Half a screen.
  'DOM nodes': 150,
  'event listeners': 50,
  'workers heap, MB': 4,
  // A few frames.
  'workers array buffers, MB': 12,
  // Less than one step of its growth.
  'workers wasm, MB': 8,
  // The allocator keeps some of what is freed.
  'process, MB': 80,
};
/** Under a fifth of a second, an answer feels like part of the tap. */
const MOST_TAP_MS = 200;
/** A frame that waits longer for the worker is stale. */
const MOST_FRAME_WAIT_MS = 200;

const camera = phoneCamera({ width: 720, height: 960, distanceCm: 70, elevationDegrees: 58, target: { x: 0, y: 12 } });
const figure = (x, y, seed) => ({ design: 'minifigure', at: { x, y }, seed, scale: 1.4 });
const STAYERS = [figure(4, 26, 7), { design: 'horse', at: { x: 19, y: 8 }, seed: 5 }];
const HERO = 3;

/** A child carries one toy to and fro. */
function makeClip() {
  const [here, lifted, there] = [[figure(-20, 10, 1)], [], [figure(-17, 24, 1)]].map((hero) =>
    duelWith({ camera, items: [...STAYERS, ...hero] }),
  );
  const trip = (from, to) => [...rest(from, 3 * FRAMES_PER_S), ...carry(HERO, from, lifted, to)];
  return { here, frames: [...trip(here, there), ...trip(there, here)].map((take, seed) => frameOf(take, seed)) };
}

async function startBattle(page: Page, { objects }) {
  await openApp(page, { battleCamera: true }, '/#/battle');
  await button(page, 'My floor').tap();
  await measuringBy(page, 'Sheet');
  await tapPixel(page, objects[HERO - 1].tap);
  await button(page, 'Blue').tap();
  await tapPixel(page, objects[0].tap);
  await button(page, 'Fight!').tap();
  await button(page, 'Red').tap();
}

/** The battle is followed for a while. Then a shot is measured, frozen and let go. */
async function playRound(page: Page, { objects }, atEnd = async () => undefined) {
  await page.waitForTimeout(BATTLE_MS);
  await page.getByRole('link', { name: 'Measure' }).tap();
  await shotCard(page).waitFor();
  await measuringBy(page, 'Sheet');
  for (const { tap } of objects.slice(0, 2)) await tapPixel(page, tap);
  await button(page, 'Scope').tap();
  await button(page, 'Freeze').tap();
  await button(page, 'Live').tap();
  await button(page, 'Start again').tap();
  await atEnd();
  await page.getByRole('link', { name: 'Battle' }).tap();
}

function report(name: string, value: number, limit: number, detail = '') {
  const verdict = value <= limit ? 'ok' : 'PAST ITS LIMIT';
  console.log(
    `${name.padEnd(44)}${value.toFixed(1).padStart(8)}  limit ${String(limit).padEnd(5)}${verdict}  ${detail}`,
  );
  expect.soft(value, name).toBeLessThanOrEqual(limit);
}

function reportMemory(samples) {
  const third = Math.ceil(samples.length / 3);
  for (const [name, limit] of Object.entries(MOST_GROWTH)) {
    const [first, last] = [samples.slice(0, third), samples.slice(-third)].map((part) =>
      median(part.map((sample) => sample[name])),
    );
    report(`growth of ${name}`, last - first, limit, `${first.toFixed(1)} to ${last.toFixed(1)}`);
  }
}

function plantLeak(bytes: number) {
  const kept = [];
  addEventListener('message', () => kept.push(new Uint8Array(bytes).fill(1)));
}

test('memory stays flat, and a slow phone answers taps at once and drops stale frames', async ({ page }) => {
  const { here, frames } = makeClip();
  const times = () => page.evaluate(() => ({ ...window.times, reset: null }));
  film([here.picture], FRAMES_PER_S);
  await noteTimes(page);
  await startBattle(page, here);
  film(frames, FRAMES_PER_S);
  await leaveAndReturn(page);
  for (let round = 1; round <= WARM_UP_ROUNDS; round++) {
    console.log(`Warming up, ${round} of ${WARM_UP_ROUNDS}`);
    await playRound(page, here);
  }
  const [eyes] = page.workers();
  if (process.env.SOAK_LEAK) await eyes.evaluate(plantLeak, PLANTED_BYTES_PER_FRAME);

  const samples = [];
  const endMs = Date.now() + 60_000 * MINUTES;
  while (Date.now() < endMs || samples.length < 3) {
    await playRound(page, here, async () => void samples.push(await readMemory(page)));
    const figures = Object.entries(samples.at(-1)).map(([name, value]) => `${name} ${value.toFixed(1)}`);
    console.log(`Round ${samples.length}: ${figures.join('; ')}`);
  }
  const { looked, toysMoved } = await times();
  console.log(`${MINUTES} min, ${samples.length} rounds, ${looked} frames measured, ${toysMoved} moves followed`);
  expect.soft(toysMoved, 'moves that the tracker followed').toBeGreaterThan(0);
  expect.soft(page.workers()[0], 'the first worker lived throughout').toBe(eyes);
  reportMemory(samples);

  const slowed = await slowDown(page, SLOWED.rate);
  for (let round = 0; round < SLOWED.rounds; round++) await playRound(page, here);
  const slow = await times();
  console.log(
    `Chromium's throttle slowed the page ${slowed.page.toFixed(1)} times, and the worker ${slowed.worker.toFixed(1)}`,
  );
  const worst = `90th percentile ${quantile(slow.tapsMs, 0.9).toFixed(0)}, of ${slow.tapsMs.length} taps`;
  report('slowed: tap to next paint, median, ms', median(slow.tapsMs), MOST_TAP_MS, worst);
  report("slowed: a frame's wait, median, ms", median(slow.agesMs), MOST_FRAME_WAIT_MS);
  report('slowed: most frames in flight', slow.mostInFlight, 1, `${slow.looked} measured of ${slow.shown} shown`);
});
