import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findTool } from '../../scripts/tools';
import { playOut } from '../../src/combat/battle/commander/simulation';
import { openGame } from '../../src/combat/battle/log';
import { reportBattle } from '../../src/combat/campaign/report';
import { newRosterUnit } from '../../src/combat/campaign/roster';
import { Dice } from '../../src/dice/generator';
import { median } from '../../src/geometry/statistics';
import { newMuster, setupOf, withReadyMade } from '../../src/referee/battle/muster';
import { CHROMIUM_FLAGS, LOOPBACK } from '../e2e/support/settings';

const SIZES = [
  { units: 50, battles: 100 },
  { units: 500, battles: 1000 },
];
const JOBS = {
  open: 'Opening the diary',
  saveTap: 'Saving one tap of a battle',
  saveWords: 'Saving words in an entry',
  saveBattle: 'Saving a finished battle',
};
const RUNS = 25;

/** The ready-made armies, fought out by the commander. */
function sampleOf() {
  const { game } = openGame(setupOf(withReadyMade(newMuster('sparring'))));
  const entries = [];
  playOut(game.battle, 'red', new Dice(1), (events) => entries.push(events));
  const log = { ...game.log, entries };
  return {
    log,
    report: reportBattle(log),
    unit: newRosterUnit({ id: 'any', name: 'Any', size: 'figure', addedAt: 0 }),
  };
}

async function pageScript() {
  const lib = { entry: join(import.meta.dirname, 'diary-page.ts'), formats: ['iife'], name: 'bench' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    build: { write: false, lib },
  });
  return output[0].code;
}

/** The app's storage on Chromium's IndexedDB, in a profile on the disk. */
export default async function () {
  const [sample, content] = [sampleOf(), await pageScript()];
  const profile = mkdtempSync(join(tmpdir(), 'rangefinder-'));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findTool('chromium'),
    args: CHROMIUM_FLAGS,
  });
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`http://${LOOPBACK}/`);
    await page.addScriptTag({ content });
    const times = await page.evaluate((given) => timeDiaries(given), {
      sample,
      sizes: SIZES,
      jobs: Object.keys(JOBS),
      runs: RUNS,
    });
    return Object.values(JOBS).map((job, index) => {
      const [small, large] = times[index].map(median);
      const note = `${large.toFixed(1)} ms over ${small.toFixed(1)} ms`;
      return { figure: `${job}, 1,000 battles over 100`, value: large / small, atMost: 2, note };
    });
  } finally {
    await browser.close();
    rmSync(profile, { recursive: true });
  }
}
