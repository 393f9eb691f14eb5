import { linkTo } from '../shell/address';

export const HOME = linkTo('diary');
export const NEXT_SCENE = linkTo('diary', 'next');
export const BY_HAND = linkTo('diary', 'hand');
export const SCENE_BY_HAND = linkTo('diary', 'hand', 'scene');
export const SEASON_LIST = linkTo('diary', 'seasons');
export const seasonPlace = (id: string): string => linkTo('diary', 'season', encodeURIComponent(id));
export const entryPage = (id: string): string => linkTo('diary', 'entry', encodeURIComponent(id));
export const correctionPage = (id: string): string => `${entryPage(id)}/correct`;
/** With a `step`, it opens there. */
export const replayPage = (id: string, step?: number): string => `${entryPage(id)}/replay${step ? `/${step}` : ''}`;
