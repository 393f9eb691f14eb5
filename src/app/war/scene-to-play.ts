import type { SceneBattle } from '../../combat/battle/setup/scene-battle';
import { goTo } from '../shell/address';
import { Store } from '../store';

/** The scene that the diary has asked for, until the Battle screen has opened it. */
export const sceneToPlay = new Store<{ battle: SceneBattle | null }>({ battle: null });

export function playScene(battle: SceneBattle): void {
  sceneToPlay.set({ battle });
  goTo('battle');
}
