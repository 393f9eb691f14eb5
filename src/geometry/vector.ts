import type { Vec2, Vec3 } from './units';

/** A 3 × 3 matrix, as its rows. */
export type Mat3 = readonly [Vec3, Vec3, Vec3];

export const vec3 = (x: number, y: number, z: number): Vec3 => ({ x, y, z });
export const add = (a: Vec3, b: Vec3): Vec3 => vec3(a.x + b.x, a.y + b.y, a.z + b.z);
export const subtract = (a: Vec3, b: Vec3): Vec3 => vec3(a.x - b.x, a.y - b.y, a.z - b.z);
export const scale = (a: Vec3, factor: number): Vec3 => vec3(a.x * factor, a.y * factor, a.z * factor);
export const dot = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const cross = (a: Vec3, b: Vec3): Vec3 =>
  vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const normalise = (a: Vec3): Vec3 => scale(a, 1 / length(a));

export const distance2 = (a: Vec2, b: Vec2): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const distance3 = (a: Vec3, b: Vec3): number => length(subtract(a, b));

export const transform = (m: Mat3, v: Vec3): Vec3 => vec3(dot(m[0], v), dot(m[1], v), dot(m[2], v));

export const transpose = ([a, b, c]: Mat3): Mat3 => [vec3(a.x, b.x, c.x), vec3(a.y, b.y, c.y), vec3(a.z, b.z, c.z)];

export function multiply(a: Mat3, b: Mat3): Mat3 {
  const columns = transpose(b);
  return [transform(columns, a[0]), transform(columns, a[1]), transform(columns, a[2])];
}

/** The turn about `axis` by its length in radians (Rodrigues' formula). */
export function rotationAbout(axis: Vec3): Mat3 {
  const angle = length(axis);
  const { x, y, z } = angle === 0 ? axis : scale(axis, 1 / angle);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const rest = 1 - cos;
  return [
    vec3(cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin),
    vec3(y * x * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin),
    vec3(z * x * rest - y * sin, z * y * rest + x * sin, cos + z * z * rest),
  ];
}
