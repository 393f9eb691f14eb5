import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { referencePdf } from '../../src/print/reference';

async function printed(options) {
  const pdf = await getDocument({
    data: await referencePdf({ micro: false, figuresOnly: false, ...options }),
    verbosity: 0,
  }).promise;
  const page = await pdf.getPage(1);
  const words = (await page.getTextContent()).items.filter((item) => item.str.trim());
  return { pages: pdf.numPages, view: page.view, words, text: words.map((item) => item.str).join(' ') };
}

test('R1: one A4 page gives the distances, chances and tiers, and credits the game', async () => {
  const { pages, view, text } = await printed({});
  expect([pages, ...view.map(Math.round)]).toEqual([1, 0, 0, 595, 842]);
  expect(text).toContain('Far 100 cm 200 cm Long shot two coins: both heads');
  expect(text).toContain('4 ultra autocannon, giant sword heavy 15 cm 30 cm front only');
  expect(text).toContain('Titan 20 22 10 cm 40 cm 20 cm 50 cm 30 cm tier 5');
  expect(text).toContain('Reactorcore');
});

test('R6: the micro page halves every length', async () => {
  const lengths = async (micro) =>
    [...(await printed({ micro })).text.matchAll(/([\d.]+) cm/g)].map((match) => Number(match[1]));
  const full = await lengths(false);
  expect(full.length).toBeGreaterThan(40);
  expect(await lengths(true)).toEqual(full.map((length) => length / 2));
});

test("R39: the figure-fight page keeps only the figures' rows", async () => {
  const { text } = await printed({ figuresOnly: true });
  expect(text).toContain('Figure 3 5 5 cm 30 cm 15 cm');
  expect(text).not.toMatch(/steed|vehicle|titan|siege|jets/i);
});

test.each([{}, { micro: true }, { figuresOnly: true }])(
  'with %j, no words overlap or leave the margins',
  async (options) => {
    const boxes = (await printed(options)).words.map(({ str, transform, width }) => ({
      str,
      left: transform[4],
      right: transform[4] + width,
      y: transform[5],
    }));
    expect(boxes.filter(({ right, y }) => right > 556 || y < 39)).toEqual([]);
    expect(
      boxes.filter((box, at) =>
        boxes.slice(at + 1).some((other) => Math.abs(other.y - box.y) < 9 && other.left < box.right),
      ),
    ).toEqual([]);
  },
);
