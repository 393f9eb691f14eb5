import { type ComponentType, lazy } from 'react';
import type { IconName } from '../kit/icon';

export interface ScreenRoute {
  /** The first part of the address: `#/measure`. */
  readonly path: string;
  readonly title: string;
  /** A screen with an icon gets a tab. The others are reached from More. */
  readonly icon?: IconName;
  readonly Screen: ComponentType;
}

/** The app opens on the first. Each screen loads when it is first shown. */
export const ROUTES: readonly ScreenRoute[] = [
  { path: 'measure', title: 'Measure', icon: 'target', Screen: lazy(() => import('../measure/measure-screen')) },
  { path: 'battle', title: 'Battle', icon: 'swords', Screen: lazy(() => import('../battle/battle-screen')) },
  { path: 'roster', title: 'Roster', icon: 'toy', Screen: lazy(() => import('../roster/roster-screen')) },
  { path: 'diary', title: 'Diary', icon: 'book', Screen: lazy(() => import('../diary/diary-screen')) },
  {
    path: 'base-battle',
    title: 'Bases',
    icon: 'flag',
    Screen: lazy(() => import('../base-battle/base-battle-screen')),
  },
  { path: 'rules', title: 'Rules', Screen: lazy(() => import('../rulebook/rulebook-screen')) },
  { path: 'check', title: 'Check my phone', Screen: lazy(() => import('../check-phone/check-screen')) },
  { path: 'backup', title: 'Backup', Screen: lazy(() => import('../keeping/backup-screen')) },
  { path: 'more', title: 'More', Screen: lazy(() => import('../more/more-screen')) },
  { path: 'notices', title: 'Licences', Screen: lazy(() => import('../more/notices-screen')) },
];

const NOWHERE: ScreenRoute = { path: 'nowhere', title: 'No such screen', Screen: lazy(() => import('./nowhere')) };

export const routeTo = (path: string): ScreenRoute =>
  path ? (ROUTES.find((route) => route.path === path) ?? NOWHERE) : ROUTES[0];
