import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seasonFileName, seasonsPage } from '../../src/archive/season-page/season-page';
import { withScrap } from '../../src/combat/campaign/entry';
import { minute, unit, War } from '../combat/campaign/war';

const PNG = { type: 'image/png', bytes: Uint8Array.from({ length: 40_000 }, (_, index) => index) };

const textOf = async (seasons, pictureOf) => (await Readable.from(seasonsPage(seasons, pictureOf)).toArray()).join('');

/** Two fights and a scrap, with `text` wherever players can type. */
async function pageOf(text, pictureOf = () => PNG) {
  const portrait = { picture: 'face', width: 1, height: 1 };
  const war = new War([unit('a', text, 'figure', { name: text, portrait }), unit('b', 'Robots', 'vehicle')]);
  const rows = { story: 'newGround', start: 'standoff', mission: 'race', event: 'lava', objective: 'loseNobody' };
  const [first, second] = [1, 2].map((seed) => war.fight(war.roll(seed, rows)));
  const entries = [
    withScrap({ ...second, title: text, favourite: { text } }, { id: 's', at: minute(9), words: text, photo: 'snap' }),
    first,
  ];
  return { war, page: await textOf([{ season: { ...war.season, title: text }, entries }], pictureOf) };
}

const tagsOf = (page) => new Set(page.match(/<[a-z]+/gi));

test('a season is one page with its story, maps and pictures, and no script or address', async () => {
  const { war, page } = await pageOf('Zoë');
  for (const entry of war.entries) expect(page).toContain(entry.story.join(' '));
  expect(page.indexOf('Scene 1')).toBeLessThan(page.indexOf('Scene 2'));
  expect(page.match(/<svg class="map"/g)).toHaveLength(2);
  // The portrait is held once, though it is shown five times. The other is the photo.
  expect(page.split(`data:image/png;base64,${Buffer.from(PNG.bytes).toString('base64')}"`)).toHaveLength(3);
  expect(page).toContain('default-src &#39;none&#39;');
  expect(page).not.toMatch(/<script|<link|https?:|url\(|(src|href)="(?!#|data:)|NaN|undefined/);
});

test('whatever players type stays text', async () => {
  const attack = `</title></style><script>x</script>"'><iframe onload=x> & 🦖 דני <0>`;
  const { page } = await pageOf(attack);
  expect(tagsOf(page)).toEqual(tagsOf((await pageOf('plain')).page));
  expect(page).toContain('&lt;script&gt;x&lt;/script&gt;&quot;&#39;&gt;&lt;iframe onload=x&gt; &amp; 🦖 דני');
  expect(page).not.toMatch(/<[^>]*onload/);
});

test('a picture that is missing, or no JPEG or PNG, leaves a drawing and the caption', async () => {
  for (const picture of [undefined, { ...PNG, type: 'image/svg+xml' }]) {
    const { page } = await pageOf('Zoë', () => picture);
    expect(page).not.toContain('base64');
    expect(page).toContain('<use href="#figure"');
    expect(page).toContain('<p class="note" dir="auto">Zoë</p>');
  }
  expect(await textOf([], () => undefined)).toContain('This war diary is empty');
});

test("the file's name keeps the title's letters, and nothing that a file system or a shell reads", () => {
  const nameOf = (title) => seasonFileName({ number: 2, title });
  expect(['', 'Zoë’s war 🦖', '../<script>\u202egpj.exe', 'מלחמה'].map(nameOf)).toEqual([
    'season-2.html',
    'season-2-Zoë-s-war-🦖.html',
    'season-2-script-gpj-exe.html',
    'season-2-מלחמה.html',
  ]);
  const isSafe = fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (title) => {
    expect(nameOf(title)).toMatch(/^season-2[^\s\p{Cc}\p{Cf}\p{Cs}/\\:*?"<>|$`'.]*\.html$/u);
    expect(Buffer.byteLength(nameOf(title))).toBeLessThan(255);
  });
  fc.assert(isSafe, { seed: 7, numRuns: 200 });
});

test("the cover's days run forwards, though a battle was written long after it was fought", async () => {
  const war = new War();
  const entries = [war.tell(), { ...war.tell(), foughtOn: '2029-05-06' }];
  expect(await textOf([{ season: war.season, entries }], () => undefined)).toContain('6 May 2029 to 1 January 2030');
});
