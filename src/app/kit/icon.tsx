import type { ReactElement } from 'react';

const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Line drawings on a 24 × 24 grid. */
const PATHS = {
  again: 'M19.5 13a7.6 7.6 0 1 1-2.6-6.8L20 9M20 4v5h-5',
  back: 'M20 12H5m6-7-7 7 7 7',
  book: 'M12 7C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 2 2-2 5.5-2.5 9-2V5c-3.5-.5-7 0-9 2zm0 0v13',
  burst: 'm12 2 2.2 5.5L20 5l-2.5 5.5L22 13l-5.5 1.5L17 21l-5-4-5 4 .5-6.5L2 13l4.5-2.5L4 5l5.8 2.5z',
  camera: `M3 8h4l2-3h6l2 3h4v11H3z${ring(12, 13, 3)}`,
  check: 'm4 13 5 5L20 6',
  close: 'M6 6l12 12M18 6 6 18',
  corners: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  crown: 'M4 19 3 7l5 4 4-7 4 7 5-4-1 12z',
  die: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zm1.5 4.5h.01M12 12h.01m3.49 3.5h.01',
  eraser: 'M9 20 3.5 14.5 14 4l7 7-9 9zm0 0h12M8.5 9.5l7 7',
  eye: `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${ring(12, 12, 2.5)}`,
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  freeze: 'M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 3.5 12 6l3-2.5m-6 17L12 18l3 2.5',
  help: 'M8 8.5C8 3 16.5 3 16.5 8.5c0 3-4.5 3-4.5 6.5m0 5h.01',
  hill: 'M2 20 9 7l4 7 3-4 6 10z',
  install: 'M12 3v12m-5-5 5 5 5-5M4 16v4h16v-4',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14',
  marker: 'M4 4h16v16H4zm4 4h4v4h4v4h-4v-4H8z',
  medal: `${ring(12, 15, 6)}M8.5 10 5 3h14l-3.5 7M12 15h.01`,
  micro: 'M3 3l6 6m0-5v5H4m17 12-6-6m0 5v-5h5',
  minus: 'M5 12h14',
  more: `${ring(5, 12, 0.8)}${ring(12, 12, 0.8)}${ring(19, 12, 0.8)}`,
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  next: 'M4 12h15m-6-7 7 7-7 7',
  page: 'M5 3h9l5 5v13H5zm9 0v5h5',
  pause: 'M8 5v14m8-14v14',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  photo: `M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 4${ring(16, 9, 0.5)}`,
  play: 'M7 4v16l13-8z',
  plus: 'M5 12h14M12 5v14',
  print: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
  rug: 'M6 6h12v12H6zM6 9H3m3 3H3m3 3H3m15-6h3m-3 3h3m-3 3h3m-9-5.5 2.5 2.5-2.5 2.5L9.5 12z',
  scope: `${ring(12, 12, 7)}M12 2v6m0 8v6M2 12h6m8 0h6`,
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  sheet: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6zM6 6h2m8 2h2M6 18v-2m10 0h2',
  shield: 'M12 3 4 6c0 7 2 12 8 15 6-3 8-8 8-15z',
  sound: 'M3 9h4l5-5v16l-5-5H3zm13 0q2 3 0 6m3-9q4 6 0 12',
  star: 'm12 3 2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z',
  swap: 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4',
  swords: 'M4 4l13 13m-3 2 5-5m-2 3 3 3M20 4 7 17m-2-3 5 5m-3-2-3 3M4 8V4h4m8 0h4v4',
  tape: 'M2 8h20v9H2zm4 0v3m4-3v5m4-5v3m4-3v5',
  target: `${ring(12, 12, 9)}${ring(12, 12, 4.5)}M12 12h.01`,
  tilt: 'm9 4 8 2-3.5 14-8-2zM3 11q0-3 2-5m16 7q0 3-2 5',
  toy: `${ring(12, 6, 3.2)}M5 15l3.5-3.5h7L19 15M9 12v9.5M15 12v9.5M9 17h6`,
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  wall: 'M3 5h18v14H3zm0 4.7h18M3 14.3h18M12 5v4.7m-4.5 0v4.6m9-4.6v4.6M12 14.3V19',
  wand: 'M4 20 15 9m2-7v3m5 2h-3m-8-3 1.5 1.5M20 13l-1.5-1.5',
  warning: 'M12 3 2 20h20zm0 7v4m0 3h.01',
  wrench: 'M15 3a6 6 0 0 0-5.5 8.5L3 18l3 3 6.5-6.5A6 6 0 0 0 21 9l-3 2-4-1-1-4z',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration: whatever holds an icon carries the words. */
export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2.3"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
