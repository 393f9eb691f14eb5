import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { describe, expect, test } from 'vitest';
import { sheetPdf } from '../../src/print/sheet';
import { searchMarkers } from '../../src/vision/calibrate/markers/detect';
import { SHEET_LETTERS } from '../../src/vision/calibrate/sheet-layout';
import { startOpenCv } from '../../src/vision/image/opencv';
import { toGrey } from '../../src/vision/image/picture';
import { rangefinder, scratchFiles } from '../support/command';

const PX_PER_MM = 6;
const FONTS = join(import.meta.dirname, '../../node_modules/pdfjs-dist/standard_fonts/');
const cv = await startOpenCv();
const scratch = scratchFiles();

const open = (bytes) => getDocument({ data: new Uint8Array(bytes), standardFontDataUrl: FONTS }).promise;

async function rasterise(document, number) {
  const page = await document.getPage(number);
  const viewport = page.getViewport({ scale: (PX_PER_MM * 25.4) / 72 });
  const [width, height] = [Math.round(viewport.width), Math.round(viewport.height)];
  const { context } = document.canvasFactory.create(width, height);
  await page.render({ canvasContext: context, viewport }).promise;
  const text = (await page.getTextContent()).items.map((item) => item.str).join(' ');
  return { ...toGrey(context.getImageData(0, 0, width, height)), text };
}

/** The runs of ink along a line of pixels, in millimetres from its middle. */
function inkRuns(levels) {
  const runs = [];
  levels.forEach((level, index) => {
    const mm = (index - levels.length / 2) / PX_PER_MM;
    if (level < 160 && !(levels[index - 1] < 160)) runs.push([mm, mm]);
    if (level < 160) runs.at(-1)[1] = mm + 1 / PX_PER_MM;
  });
  return runs;
}

const rowAt = ({ grey, width, height }, mm) => {
  const row = Math.round(height / 2 + mm * PX_PER_MM);
  return [...grey.subarray(row * width, (row + 1) * width)];
};
const columnAt = ({ grey, width, height }, mm) =>
  Array.from({ length: height }, (_, row) => grey[row * width + Math.round(width / 2 + mm * PX_PER_MM)]);
const near = (values) => values.map((mm) => expect.closeTo(mm, 0.3));

describe.each([
  ['a4', 210, 297],
  ['letter', 215.9, 279.4],
])('on %s', async (paper, widthMm, heightMm) => {
  const document = await open(await sheetPdf(SHEET_LETTERS, paper));
  const pages = await Promise.all([1, 2, 3, 4].map((number) => rasterise(document, number)));

  test('the page has its size, and asks not to be scaled', async () => {
    expect([pages[0].width / PX_PER_MM, pages[0].height / PX_PER_MM]).toEqual(near([widthMm, heightMm]));
    expect(await document.getViewerPreferences()).toMatchObject({ PrintScaling: 'None' });
  });

  test('the markers are 70 mm wide and 20 mm apart, centred on the page', () => {
    for (const page of pages) {
      expect(inkRuns(columnAt(page, -75)).flat()).toEqual(near([-125, -55, -35, 35, 55, 125]));
      const across = inkRuns(rowAt(page, -30)).filter(([from]) => Math.abs(from) < 85);
      expect(across.flat()).toEqual(near([-80, -10, 10, 80]));
    }
  });

  test("OpenCV reads each sheet's ids upright and in reading order", () => {
    pages.forEach((page, sheet) => {
      const [sightings] = searchMarkers(cv, page, 'DICT_4X4_50');
      const inOrder = sightings.toSorted((a, b) => a.id - b.id);
      expect(inOrder.map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5].map((place) => 6 * sheet + place));
      inOrder.forEach(({ corners: [{ x, y }] }, place) => {
        expect((x - page.width / 2) / PX_PER_MM).toBeCloseTo(-80 + 90 * (place % 2), 0);
        expect((y - page.height / 2) / PX_PER_MM).toBeCloseTo(-125 + 90 * Math.floor(place / 2), 0);
      });
      expect(page.text).toContain(`sheet ${SHEET_LETTERS[sheet]}`);
      expect(page.text).toContain('print at 100%');
    });
  });

  test('nothing else is printed within 12 mm of a marker, or within 5 mm of the rim', () => {
    for (const { grey, width, height } of pages) {
      const stray = grey.findIndex((level, pixel) => {
        if (level > 200) return false;
        const x = Math.abs((pixel % width) + 0.5 - width / 2) / PX_PER_MM;
        const y = Math.abs(Math.floor(pixel / width) + 0.5 - height / 2) / PX_PER_MM;
        const fromMarker = Math.max(10 - x, x - 80, Math.min(y - 35, Math.max(55 - y, y - 125)));
        return (fromMarker > 0.3 && fromMarker < 12) || x > widthMm / 2 - 4.9 || y > heightMm / 2 - 4.9;
      });
      expect(stray).toBe(-1);
    }
  });

  test('the ruler has a mark for each of 100 mm', () => {
    const faint = columnAt(pages[0], 99).map((level) => (level < 200 ? 0 : 255));
    const marks = inkRuns(faint).map(([from, to]) => (from + to) / 2);
    expect(marks.filter((mm) => Math.abs(mm) < 52)).toEqual(near(Array.from({ length: 101 }, (_, mm) => mm - 50)));
  });
});

describe('rangefinder sheet', () => {
  test('writes the letters asked for, on the paper asked for', async () => {
    const out = scratch('sheets.pdf');
    expect(rangefinder(['sheet', 'b-c', '--paper', 'Letter', '--out', out]).status).toBe(0);
    const document = await open(await readFile(out));
    const last = await rasterise(document, 2);
    expect([document.numPages, last.width]).toEqual([2, Math.round(215.9 * PX_PER_MM)]);
    expect(last.text).toContain('sheet C');
  });

  test('writes sheet A on A4 unless told otherwise', () => {
    const { json } = rangefinder(['sheet', '--out', scratch('a.pdf'), '--json']);
    expect(json).toMatchObject({ sheets: ['A'], paper: 'a4' });
  });

  test.each([
    [['E'], /no sheet "E"/],
    [['--paper', 'a3'], /one of a4, letter, not "a3"/],
  ])('refuses %j', (args, cause) => {
    const { status, stderr } = rangefinder(['sheet', ...args, '--out', scratch('none.pdf')]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  });
});
