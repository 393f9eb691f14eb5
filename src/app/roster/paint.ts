import type { CSSProperties } from 'react';
import { armyKey } from '../../combat/campaign/roster-armies';
import { seedOf } from '../../combat/campaign/stamps';

const PAINTS = ['red', 'blue', 'green', 'purple', 'orange'] as const;

/** Sets `--paint`. An army's colour comes from its name, so that it is the same on every page and phone. */
export function paintOf(army: string): CSSProperties {
  const paint = army.trim() ? PAINTS[Math.abs(seedOf(armyKey(army))) % PAINTS.length] : 'yellow';
  return { '--paint': `var(--${paint})` } as CSSProperties;
}
