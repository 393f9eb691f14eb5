export type Cm = number & { readonly unit: 'cm' };

interface Space<Name> {
  readonly space: Name;
}

export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

export interface Vec3 extends Vec2 {
  readonly z: number;
}

/** Pixels of the upright picture: x right, y down, and the top-left pixel's centre at 0,0. */
export type ImagePoint = Vec2 & Space<'image'>;
/** Centimetres on the floor, seen from above. */
export type FloorPoint = Vec2 & Space<'floor'>;
/** Centimetres in table coordinates: the floor's x and y, and z up. */
export type TablePoint = Vec3 & Space<'table'>;

/** First and last column and row: left, top, right, bottom. */
export type Box = readonly [number, number, number, number];

export const CM_PER_INCH = 2.54;

export const cm = (value: number): Cm => value as Cm;
export const imagePoint = (x: number, y: number): ImagePoint => ({ x, y }) as ImagePoint;
export const floorPoint = (x: number, y: number): FloorPoint => ({ x, y }) as FloorPoint;
export const tablePoint = (x: number, y: number, z: number): TablePoint => ({ x, y, z }) as TablePoint;

export const raise = (point: FloorPoint, z: number): TablePoint => tablePoint(point.x, point.y, z);
export const flatten = (point: TablePoint): FloorPoint => floorPoint(point.x, point.y);

export const toInches = (length: Cm): number => length / CM_PER_INCH;
export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
