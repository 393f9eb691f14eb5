import { type ComponentType, lazy } from 'react';
import type { IconName } from '../kit/icon';

export interface Route {
  /** The first part of the address: `#/measure`. */
  readonly path: string;
  readonly title: string;
  /** A screen with an icon gets a tab. */
  readonly icon?: IconName;
  readonly Screen: ComponentType;
}

/** The app opens on the first. Each screen loads when it is first shown. */
export const ROUTES: readonly Route[] = [
  { path: 'measure', title: 'Measure', icon: 'target', Screen: lazy(() => import('../measure/measure-screen')) },
  { path: 'battle', title: 'Battle', icon: 'swords', Screen: lazy(() => import('../battle/battle-screen')) },
  {
    path: 'base-battle',
    title: 'Bases',
    icon: 'flag',
    Screen: lazy(() => import('../base-battle/base-battle-screen')),
  },
  { path: 'rules', title: 'Rules', icon: 'book', Screen: lazy(() => import('../rulebook/rulebook-screen')) },
];
