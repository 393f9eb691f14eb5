import { type Color, PageSizes, PDFDocument, type PDFFont, type PDFPage, rgb, StandardFonts } from 'pdf-lib';
import { dieFacesOf } from '../combat/rules/chance';
import type { Step } from '../combat/rules/tables';
import { sum } from '../geometry/statistics';
import { PIPS } from './pips';
import { type Cell, type ReferenceOptions, type ReferenceTable, referenceTables } from './reference-tables';

// Lengths are points.
const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.A4;
const MARGIN = 40;
const WIDTH = PAGE_WIDTH - 2 * MARGIN;
const ROW_HEIGHT = 24;
const CELL_PADDING = 6;
const NOTE_HEIGHT = 14;
const DIE_SIDE = 13.5;

const INK = rgb(0.15, 0.13, 0.3);
const STRIPE = rgb(0.96, 0.95, 0.98);
const HEADING_PAINTS = [rgb(1, 0.85, 0.4), rgb(1, 0.72, 0.67), rgb(0.62, 0.86, 1)];

interface Pen {
  readonly page: PDFPage;
  readonly plain: PDFFont;
  readonly bold: PDFFont;
  /** The baseline or edge that was last drawn, from the bottom of the page. */
  y: number;
}

function writeLine(pen: Pen, text: string, size: number, advance: number, font = pen.plain): void {
  pen.y -= advance;
  pen.page.drawText(text, { x: MARGIN, y: pen.y, size, font, color: INK });
}

function drawFaces({ page, y }: Pen, step: Step, left: number): void {
  const bottom = y + (ROW_HEIGHT - DIE_SIDE) / 2;
  const pipAt = (cell: number): number => DIE_SIDE * (0.25 + 0.25 * cell);
  for (const [index, face] of dieFacesOf(step).entries()) {
    const x = left + index * (DIE_SIDE + 2.5);
    page.drawRectangle({
      x,
      y: bottom,
      width: DIE_SIDE,
      height: DIE_SIDE,
      color: rgb(1, 1, 1),
      borderColor: INK,
      borderWidth: 0.9,
    });
    for (const cell of PIPS[face - 1]) {
      page.drawCircle({
        x: x + pipAt(cell % 3),
        y: bottom + DIE_SIDE - pipAt(Math.floor(cell / 3)),
        size: 1.35,
        color: INK,
      });
    }
  }
}

function drawRow(
  pen: Pen,
  cells: readonly Cell[],
  widths: readonly number[],
  paint: Color | null,
  heading = false,
): void {
  pen.y -= ROW_HEIGHT;
  if (paint) pen.page.drawRectangle({ x: MARGIN, y: pen.y, width: WIDTH, height: ROW_HEIGHT, color: paint });
  let x = MARGIN + CELL_PADDING;
  for (const [column, cell] of cells.entries()) {
    const font = heading || column === 0 ? pen.bold : pen.plain;
    if (typeof cell === 'string')
      pen.page.drawText(cell, { x, y: pen.y + 8.5, size: heading ? 9.5 : 10.5, font, color: INK });
    else drawFaces(pen, cell.faces, x);
    x += widths[column];
  }
}

function drawTable(pen: Pen, { title, columns, rows, notes }: ReferenceTable, paint: Color): void {
  const shares = sum(columns.map(([, share]) => share));
  const widths = columns.map(([, share]) => (WIDTH * share) / shares);
  writeLine(pen, title, 15, 31, pen.bold);
  pen.y -= 7;
  const top = pen.y;
  drawRow(
    pen,
    columns.map(([heading]) => heading),
    widths,
    paint,
    true,
  );
  for (const [index, row] of rows.entries()) drawRow(pen, row, widths, index % 2 ? STRIPE : null);
  pen.page.drawRectangle({
    x: MARGIN,
    y: pen.y,
    width: WIDTH,
    height: top - pen.y,
    borderColor: INK,
    borderWidth: 1.2,
  });
  pen.y -= 2;
  for (const note of notes) writeLine(pen, note, 9.5, NOTE_HEIGHT);
}

/** One A4 page of distances, chances and tiers (R1). */
export async function referencePdf(options: ReferenceOptions): Promise<Uint8Array> {
  const title = `${options.figuresOnly ? 'Figure fight' : 'Toy battle'} reference${options.micro ? ', micro scale' : ''}`;
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(title);
  const pen: Pen = {
    page: pdf.addPage(PageSizes.A4),
    plain: await pdf.embedFont(StandardFonts.Helvetica),
    bold: await pdf.embedFont(StandardFonts.HelveticaBold),
    y: PAGE_HEIGHT - MARGIN,
  };
  writeLine(pen, title, 26, 20, pen.bold);
  writeLine(
    pen,
    'Each turn, wake up to three toys. Each gets three actions: move, attack, recover, ability, interact or turn.',
    10.5,
    21,
  );
  writeLine(
    pen,
    'To attack: measure, roll to hit, let them dodge, take off the part, and slide the toy back.',
    10.5,
    14,
  );
  for (const [index, table] of referenceTables(options).entries()) drawTable(pen, table, HEADING_PAINTS[index]);
  pen.y = MARGIN;
  writeLine(
    pen,
    'The game is Epic Toy Cool Combat, by Reactorcore (public domain). Page made by Toy Rangefinder.',
    8.5,
    0,
  );
  return pdf.save();
}
