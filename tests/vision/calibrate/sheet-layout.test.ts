import { expect, test } from 'vitest';
import { letterOf, MARKER_CELLS, markersOf, SHEET_LETTERS } from '../../../src/vision/calibrate/sheet-layout';
import { withCleanup } from '../../../src/vision/image/cleanup';
import { startOpenCv } from '../../../src/vision/image/opencv';

test("every marker's cells are those of OpenCV's DICT_4X4_50", async () => {
  const cv = await startOpenCv();
  const markers = SHEET_LETTERS.flatMap(markersOf);
  expect(markers.map(({ id }) => id)).toEqual([...Array(24).keys()]);
  withCleanup((keep) => {
    const dictionary = keep(cv.getPredefinedDictionary(cv.DICT_4X4_50));
    const drawn = keep(new cv.Mat());
    for (const { id, black } of markers) {
      dictionary.generateImageMarker(id, MARKER_CELLS, drawn, 1);
      expect(black.flat()).toEqual([...drawn.data].map((level) => level === 0));
    }
  });
});

test('the markers fill a block of 16 by 25 cm in reading order', () => {
  const markers = markersOf('A');
  expect(markers[0].corners[0]).toEqual({ x: -8, y: 12.5 });
  expect(markers[1].corners[0]).toEqual({ x: 1, y: 12.5 });
  expect(markers[2].corners[0]).toEqual({ x: -8, y: 3.5 });
  expect(markers[5].corners[2]).toEqual({ x: 8, y: -12.5 });
});

test('an id names its sheet', () => {
  expect([0, 5, 6, 17, 18, 23, 24].map(letterOf)).toEqual(['A', 'A', 'B', 'C', 'D', 'D', undefined]);
});
