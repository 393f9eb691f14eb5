import {
  degrees,
  fill,
  grayscale,
  PDFDocument,
  type PDFFont,
  type PDFPage,
  PrintScaling,
  rectangle,
  StandardFonts,
  setFillingGrayscaleColor,
} from 'pdf-lib';
import { CM_PER_INCH, type Vec2 } from '../geometry/units';
import {
  BLOCK_HEIGHT_CM,
  BLOCK_WIDTH_CM,
  MARKER_CELLS,
  MARKER_SIDE_CM,
  markersOf,
  PAPERS,
  type Paper,
  QUIET_ZONE_CM,
  RULER_CM,
  type SheetLetter,
  type SheetMarker,
} from '../vision/calibrate/sheet-layout';

// Lengths are centimetres from the page's centre, until `onPage` or `points` turns them into points.
const POINTS_PER_CM = 72 / CM_PER_INCH;
const INK = grayscale(0);
/** The side margins' print lies between the markers' quiet zone and the 5 mm that printers cannot reach. */
const MARGIN_FROM_CM = BLOCK_WIDTH_CM / 2 + QUIET_ZONE_CM + 0.05;
const MARGIN_WIDTH_CM = 0.72;
const MARGIN_MIDDLE_CM = MARGIN_FROM_CM + MARGIN_WIDTH_CM / 2;
const TICK_WIDTH_CM = 0.018;
const MM_PER_CM = 10;
/** Helvetica's capitals, as a share of its size. */
const CAPITAL_HEIGHT = 0.72;

const points = (lengthCm: number): number => lengthCm * POINTS_PER_CM;

const onPage = (page: PDFPage, xCm: number, yCm: number): Vec2 => ({
  x: page.getWidth() / 2 + points(xCm),
  y: page.getHeight() / 2 + points(yCm),
});

/** All the cells are one path, filled once: separate squares show hairlines between them in many viewers. */
function drawMarker(page: PDFPage, { corners: [topLeft], black }: SheetMarker): void {
  const cellCm = MARKER_SIDE_CM / MARKER_CELLS;
  const squares = black.flatMap((cells, row) =>
    cells.flatMap((isBlack, column) => {
      const { x, y } = onPage(page, topLeft.x + column * cellCm, topLeft.y - (row + 1) * cellCm);
      return isBlack ? [rectangle(x, y, points(cellCm), points(cellCm))] : [];
    }),
  );
  page.pushOperators(setFillingGrayscaleColor(0), ...squares, fill());
}

/** Writes up the page, centred on `at`. */
function writeSideways(page: PDFPage, text: string, at: Vec2, font: PDFFont, size: number): void {
  const { x, y } = onPage(page, at.x, at.y);
  const start = { x: x + (CAPITAL_HEIGHT * size) / 2, y: y - font.widthOfTextAtSize(text, size) / 2 };
  page.drawText(text, { ...start, font, size, color: INK, rotate: degrees(90) });
}

function drawTitle(page: PDFPage, letter: SheetLetter, plain: PDFFont, bold: PDFFont): void {
  const size = 27;
  const top = onPage(page, -MARGIN_MIDDLE_CM, BLOCK_HEIGHT_CM / 2);
  const start = { x: top.x - bold.widthOfTextAtSize(letter, size) / 2, y: top.y - CAPITAL_HEIGHT * size };
  page.drawText(letter, { ...start, font: bold, size, color: INK });
  writeSideways(page, `Toy Rangefinder, sheet ${letter}`, { x: -MARGIN_MIDDLE_CM, y: 7.6 }, bold, 13);
  const advice = 'Please print at 100% (actual size), then lay this page flat among the toys.';
  writeSideways(page, advice, { x: -MARGIN_MIDDLE_CM, y: -5.6 }, plain, 11);
}

function tickLengthCm(mm: number): number {
  if (mm % MM_PER_CM === 0) return 0.42;
  return mm % (MM_PER_CM / 2) === 0 ? 0.3 : 0.18;
}

function drawRuler(page: PDFPage, font: PDFFont): void {
  const outerCm = MARGIN_FROM_CM + MARGIN_WIDTH_CM;
  const lengthMm = RULER_CM * MM_PER_CM;
  for (let mm = 0; mm <= lengthMm; mm++) {
    const yCm = mm / MM_PER_CM - RULER_CM / 2;
    const [start, end] = [outerCm, outerCm - tickLengthCm(mm)].map((xCm) => onPage(page, xCm, yCm));
    page.drawLine({ start, end, thickness: points(TICK_WIDTH_CM), color: INK });
    if (mm % MM_PER_CM === 0) writeSideways(page, String(mm), { x: MARGIN_FROM_CM + 0.1, y: yCm }, font, 7);
  }
  const besideCm = (RULER_CM + BLOCK_HEIGHT_CM) / 4 + 0.2;
  writeSideways(page, `This ruler should be ${lengthMm} mm long.`, { x: MARGIN_MIDDLE_CM, y: -besideCm }, font, 10);
  writeSideways(page, 'If it is not, tell the app its real length.', { x: MARGIN_MIDDLE_CM, y: besideCm }, font, 10);
}

/** A PDF with one page for each of `letters`. */
export async function sheetPdf(letters: readonly SheetLetter[], paper: Paper): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(`Toy Rangefinder sheet ${letters.join(', ')}`);
  document.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  const plain = await document.embedFont(StandardFonts.Helvetica);
  const bold = await document.embedFont(StandardFonts.HelveticaBold);
  for (const letter of letters) {
    const page = document.addPage([points(PAPERS[paper].widthCm), points(PAPERS[paper].heightCm)]);
    for (const marker of markersOf(letter)) drawMarker(page, marker);
    drawTitle(page, letter, plain, bold);
    drawRuler(page, plain);
  }
  return document.save();
}
