/** An SVG element's tag and attributes. Paints are the theme's variables, and `currentColor` is the toy's own. */
export type Stroke = readonly ['path' | 'circle' | 'rect', Readonly<Record<string, string>>];

/** Drawn on a 48 × 48 grid, standing on y = 45. */
export const TOY_DRAWINGS = {
  figure: [
    ['path', { d: 'M18 34v11h5v-7h2v7h5V34z', fill: 'var(--grey)' }],
    ['path', { d: 'M37 27V9l2-4 2 4v18z', fill: 'var(--white)' }],
    ['path', { d: 'M35 27h8m-4 0v5M30 25l9 5' }],
    ['path', { d: 'M17 35V25q0-4 7-4t7 4v10z', fill: 'currentColor' }],
    ['path', { d: 'M24 6q1-5 7-3-1 4-7 4', fill: 'currentColor' }],
    ['circle', { cx: '24', cy: '14', r: '8', fill: 'var(--cream)' }],
    ['path', { d: 'M16 12q1-6 8-6t8 6z', fill: 'var(--grey)' }],
    ['path', { d: 'M21.5 15.5v1m5-1v1' }],
    ['path', { d: 'M8 25h11v6q0 5-5.5 7Q8 36 8 31z', fill: 'var(--yellow)' }],
  ],
  steed: [
    ['path', { d: 'M10 24q-6 1-6 10 5-2 6-6', fill: 'var(--yellow)' }],
    ['path', { d: 'M33 7q-8 2-9 15h6z', fill: 'var(--yellow)' }],
    ['path', { d: 'M10 45V27q0-5 6-5h11l4-13 2-5 3 4 9 8-3 5-6-2v26h-5V35H16v10z', fill: 'currentColor' }],
    ['path', { d: 'M17 22v5q4 3 8 0v-5z', fill: 'var(--cream)' }],
    ['path', { d: 'M36 13v.5' }],
  ],
  vehicle: [
    ['path', { d: 'M31 17h14v5H31z', fill: 'var(--grey)' }],
    ['path', { d: 'M17 13V5l7 2.5-7 2.5', fill: 'var(--yellow)' }],
    ['path', { d: 'M12 26v-6q0-7 10-7t10 7v6z', fill: 'currentColor' }],
    ['path', { d: 'm5 34 3-8h29l5 8z', fill: 'currentColor' }],
    ['rect', { x: '3', y: '33', width: '42', height: '12', rx: '6', fill: 'var(--grey)' }],
    ['path', { d: 'M10 39h.01M19 39h.01M29 39h.01M38 39h.01', strokeWidth: '5' }],
    ['path', { d: 'M22 18.5v1.5m5-1.5v1.5' }],
  ],
  titan: [
    ['path', { d: 'M14 34v11h8V34m4 0v11h8V34M4 19h7v15H4zm33 0h7v15h-7z', fill: 'var(--grey)' }],
    ['rect', { x: '10', y: '16', width: '28', height: '19', rx: '4', fill: 'currentColor' }],
    ['path', { d: 'm16 8-3-6m19 6 3-6' }],
    ['rect', { x: '16', y: '5', width: '16', height: '11', rx: '3', fill: 'currentColor' }],
    ['path', { d: 'M21 10v1.5m6-1.5v1.5' }],
    ['circle', { cx: '24', cy: '25.5', r: '4.5', fill: 'var(--yellow)' }],
  ],
} as const satisfies Record<string, readonly Stroke[]>;
