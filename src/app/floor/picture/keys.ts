import type { Vec2 } from '../../../geometry/units';

export const ARROW_KEYS: Readonly<Record<string, Vec2 | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
