import { isHalfMade } from '../../archive/muster';
import type { SceneBattle } from '../../combat/battle/setup/scene-battle';
import { isSameScene, musterOfScene } from '../../referee/battle/scene-muster';
import { freshId } from '../../storage/fresh-id';
import { sceneToPlay } from '../war/scene-to-play';
import { beginMuster, returnTo } from './acts';
import { isUnfinished, NOT_POINTING, session } from './session';

/** Opens a scene on the Battle screen, or carries on with it. If it would replace anything, the lobby asks first. */
export function startScene(battle: SceneBattle): void {
  const { stage, game, muster, musterIsOpen } = session.state;
  const offered = musterOfScene(battle, freshId());
  const isSameBattle = isUnfinished(game) && game.log.setup.scene === battle.draft.scene;
  const isOtherSetUp = isHalfMade({ muster, isOpen: musterIsOpen }) && muster.scene?.id !== battle.draft.scene;
  if (musterIsOpen && isSameScene(muster, offered)) {
    if (stage !== 'muster') returnTo('muster');
  } else if (isSameBattle && isSameScene(muster, offered)) {
    if (stage === 'lobby') returnTo('resume');
  } else if (isUnfinished(game) || isOtherSetUp) {
    session.set({ ...NOT_POINTING, stage: 'lobby', watching: false, offered });
  } else beginMuster(offered);
  sceneToPlay.set({ battle: null });
}
