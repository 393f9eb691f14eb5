/** The pen that outlines the app's drawings. */
export const INK = { stroke: 'var(--ink)', strokeWidth: 2.2, strokeLinejoin: 'round', strokeLinecap: 'round' } as const;
