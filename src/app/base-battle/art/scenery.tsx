import { type ReactElement, useId } from 'react';
import type { Scenery } from '../../../base-battle/terrain/terrain';

const TILE = 64;

/** A ground colour, and a doodle that repeats over it. Pale, so that the two armies stand out. */
const GROUNDS: Readonly<Record<Scenery, readonly [string, string]>> = {
  mat: ['#bfe8a6', 'm10 18-3-7m6 7v-9m3 9 3-7m23 39-3-7m6 7v-9m3 9 3-7'],
  kitchen: ['#ffe6ad', 'M0 12h64M0 20h64M0 44h64M0 52h64M12 0v64M20 0v64M44 0v64M52 0v64'],
  bed: ['#ddd0ff', 'M0 0l64 64M64 0 0 64M32 7v10m-5-5h10M32 47v10m-5-5h10'],
  castle: ['#dcdbe6', 'M0 16h64M0 48h64M16 16v32M48 0v16m0 32v16'],
  bench: ['#f0d0a4', 'M0 1h64M0 33h64M8 14q12-5 24 0t20 0M20 50q10 4 30-2M58 8h.01M6 41h.01'],
  railway: ['#d9e8c2', 'M0 26h64M0 38h64M8 21v22m16-22v22m16-22v22m16-22v22'],
  bath: ['#cdf3ee', 'M0 50q8-8 16 0t16 0 16 0 16 0M12 20a7 7 0 1 0 0-.01M44 14a3.5 3.5 0 1 0 0-.01'],
  attic: ['#e6d3c8', 'M0 0l28 28M0 0l36 12M0 0l12 36M24 8q-6 3-5 11-8-1-11 5M63 0v64'],
};

/** Fills the SVG that it is in. */
export function Ground({ scenery }: { readonly scenery: Scenery }): ReactElement {
  const id = useId();
  const [paint, doodle] = GROUNDS[scenery];
  return (
    <>
      <pattern id={id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
        <path d={doodle} fill="none" stroke="var(--ink)" strokeOpacity="0.08" strokeWidth="2.5" strokeLinecap="round" />
      </pattern>
      <rect width="100%" height="100%" fill={paint} />
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </>
  );
}
