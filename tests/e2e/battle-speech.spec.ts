import { expect } from '@playwright/test';
import { button, openApp, test } from './support/app';

/** A headless browser has no voices, so these stand in, and what they say is kept. */
function installVoices(voices) {
  const said = [];
  Object.assign(window, {
    said,
    SpeechSynthesisUtterance: class {
      constructor(text) {
        Object.assign(this, { text });
      }
    },
  });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ voice, text }) => said.push(`${voice.name}: ${text}`),
  });
}

const ONLINE = { name: 'online', lang: 'en-GB', localService: false };
const ON_DEVICE = { name: 'device', lang: 'en-GB', localService: true };

async function askForSpeech(page, voices) {
  await page.addInitScript(installVoices, voices);
  await openApp(page, {}, '/#/battle');
  for (const name of ['The map', 'Lend me toys', 'Fight!', 'Menu', 'Say it aloud']) await button(page, name).tap();
}

test("calls are spoken once asked for, in the device's own voice", async ({ page }) => {
  await askForSpeech(page, [ONLINE, ON_DEVICE]);
  for (const name of ['Close', 'Blue']) await button(page, name).tap();
  await expect.poll(() => page.evaluate('said.at(-1)')).toMatch(/^device: Blue's turn/);
});

test('a voice that would send the words away is not used, and the menu says what to do', async ({ page }) => {
  await askForSpeech(page, [ONLINE]);
  await expect(page.getByRole('alert')).toContainText('no English voice of its own');
  expect(await page.evaluate('said')).toEqual([]);
});
