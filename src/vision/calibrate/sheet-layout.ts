import { type FloorPoint, floorPoint } from '../../geometry/units';

// The printed sheet is a format: pages that people have printed must keep working, so none of these numbers may change.

export const SHEET_LETTERS = ['A', 'B', 'C', 'D'] as const;
export type SheetLetter = (typeof SHEET_LETTERS)[number];

export const PAPERS = {
  a4: { widthCm: 21, heightCm: 29.7 },
  letter: { widthCm: 21.59, heightCm: 27.94 },
} as const;
export type Paper = keyof typeof PAPERS;

export const SHEET_DICTIONARY = 'DICT_4X4_50';
export const MARKER_SIDE_CM = 7;
const MARKER_GAP_CM = 2;
/** Cells along a marker's side, its black border included. */
export const MARKER_CELLS = 6;
/** Nothing else is printed this near a marker. */
export const QUIET_ZONE_CM = 1.2;
export const RULER_CM = 10;

const COLUMNS = 2;
const ROWS = 3;
export const MARKERS_PER_SHEET = COLUMNS * ROWS;
const PITCH_CM = MARKER_SIDE_CM + MARKER_GAP_CM;
export const BLOCK_WIDTH_CM = COLUMNS * PITCH_CM - MARKER_GAP_CM;
export const BLOCK_HEIGHT_CM = ROWS * PITCH_CM - MARKER_GAP_CM;

/** The 4 × 4 inner cells of ids 0 to 23 in reading order, highest bit first; 1 is white. */
const CODES = [
  0xb532, 0x0f9a, 0x332d, 0x9946, 0x549e, 0x79cd, 0x9e2e, 0xc4f2, 0xfeda, 0xcf56, 0xf991, 0x11a7, 0x0eb7, 0x2a0f,
  0x24b1, 0x263e, 0x4665, 0x6600, 0x6c5e, 0x76af, 0x868b, 0xb02b, 0xccd5, 0xdd82,
];

/** A marker's cells, border included, as rows from the top; true is black. */
export type Cells = readonly (readonly boolean[])[];

export interface SheetMarker {
  readonly id: number;
  /** Centimetres from the block's centre, x to the page's right and y to its top. */
  readonly centre: FloorPoint;
  /** Top left, top right, bottom right, bottom left. */
  readonly corners: readonly FloorPoint[];
  readonly black: Cells;
}

/** An upright rectangle's corners, in the order of a marker's. */
export const cornersAround = (centre: FloorPoint, width: number, height: number): FloorPoint[] => [
  floorPoint(centre.x - width / 2, centre.y + height / 2),
  floorPoint(centre.x + width / 2, centre.y + height / 2),
  floorPoint(centre.x + width / 2, centre.y - height / 2),
  floorPoint(centre.x - width / 2, centre.y - height / 2),
];

function cellsOf(code: number): Cells {
  const inner = MARKER_CELLS - 2;
  const isBorder = (index: number): boolean => index === 0 || index > inner;
  const isBlack = (row: number, column: number): boolean =>
    isBorder(row) || isBorder(column) || ((code >> (inner * inner - (row - 1) * inner - column)) & 1) === 0;
  const indices = [...Array(MARKER_CELLS).keys()];
  return indices.map((row) => indices.map((column) => isBlack(row, column)));
}

/** The six markers of a sheet, in reading order. */
export function markersOf(letter: SheetLetter): SheetMarker[] {
  return Array.from({ length: MARKERS_PER_SHEET }, (_, place) => {
    const id = SHEET_LETTERS.indexOf(letter) * MARKERS_PER_SHEET + place;
    const column = place % COLUMNS;
    const row = Math.floor(place / COLUMNS);
    const centre = floorPoint((column - (COLUMNS - 1) / 2) * PITCH_CM, ((ROWS - 1) / 2 - row) * PITCH_CM);
    return { id, centre, corners: cornersAround(centre, MARKER_SIDE_CM, MARKER_SIDE_CM), black: cellsOf(CODES[id]) };
  });
}

/** The sheet that an id is printed on, if any. */
export const letterOf = (id: number): SheetLetter | undefined => SHEET_LETTERS[Math.floor(id / MARKERS_PER_SHEET)];
