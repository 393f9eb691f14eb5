import './next.css';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ENTRIES } from '../../../archive/shelves';
import type { StoryScene } from '../../../combat/campaign/scene';
import { choiceName } from '../../../combat/campaign/scene-words';
import { beginScene, nextPlace } from '../../../combat/campaign/season';
import { type CampaignSheet, SHEETS } from '../../../combat/campaign/sheets';
import { stageScene } from '../../../combat/campaign/staging';
import { namesOf, placeText } from '../../../combat/campaign/words';
import { keeper } from '../../keeping/keeper';
import { Button, RoundButton } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { settings } from '../../settings';
import { SCENE_BY_HAND } from '../../war/diary-links';
import { playScene } from '../../war/scene-to-play';
import { changeSeason } from '../../war/writing';
import { LinkButton, PageHeader } from '../pieces';
import { type OpenWorld, useWorld } from '../use-world';
import { command } from './command';
import { Poster } from './poster';
import { SheetCard } from './sheet-card';
import { SidesSheet } from './sides-sheet';
import { useRollUp } from './use-roll-up';
import { VoteSheet } from './vote-sheet';

async function fight(scene: StoryScene, world: OpenWorld): Promise<void> {
  const [last] = await Promise.all([
    scene.after === undefined ? undefined : keeper.get(ENTRIES, scene.after),
    changeSeason(world.season.id, (season) => beginScene(season, scene)),
  ]);
  playScene(stageScene(scene, world, { micro: settings.state.micro, ...command.state, lastSketch: last?.sketch }));
}

function RollUpPage({ world }: { readonly world: OpenWorld }): ReactElement {
  const rollUp = useRollUp(world);
  const [open, setOpen] = useState<CampaignSheet | 'sides' | null>(null);
  const [hasFailed, setFailed] = useState(false);
  const { scene, isRolled, freshSeed, banners } = rollUp;
  const onClose = (): void => setOpen(null);
  return (
    <div className={`page spread roll-up ${isRolled && scene.seed === freshSeed ? 'just-rolled' : ''}`}>
      <PageHeader over={`Season ${world.season.number} · ${placeText(nextPlace(world.season))}`}>
        The next scene
      </PageHeader>
      <div className="sheet-cards">
        {SHEETS.map((sheet) => (
          <SheetCard key={sheet} {...{ rollUp, sheet }} onVote={() => setOpen(sheet)} />
        ))}
      </div>
      <p className="for-screen-readers" role="status">
        {isRolled && SHEETS.map((sheet) => choiceName(scene, sheet)).join('. ')}
      </p>
      <div className="stack">
        {isRolled && <Poster key={scene.seed} {...{ scene, world }} />}
        <Button icon="swords" onClick={() => setOpen('sides')}>
          {isRolled ? 'Change who fights' : `Who fights? ${namesOf(banners)}`}
        </Button>
        {isRolled && (
          <LinkButton to={SCENE_BY_HAND} icon="pencil">
            We fought it without the app
          </LinkButton>
        )}
      </div>
      <div className="actions">
        {hasFailed && (
          <Notice tone="problem">The Battle screen did not load. Your scene is saved: reload, and try again.</Notice>
        )}
        {isRolled && <RoundButton big icon="again" label="Roll again" onClick={rollUp.roll} />}
        <Button
          big
          tone={isRolled ? 'good' : 'primary'}
          icon={isRolled ? 'swords' : 'die'}
          onClick={isRolled ? () => fight(scene, world).catch(() => setFailed(true)) : rollUp.roll}
        >
          {isRolled ? 'To battle!' : 'Roll the dice!'}
        </Button>
      </div>
      {open === 'sides' && <SidesSheet {...{ world, rollUp, onClose }} />}
      {open && open !== 'sides' && <VoteSheet sheet={open} {...{ world, rollUp, onClose }} />}
    </div>
  );
}

export function NextPage(): ReactNode {
  const world = useWorld();
  return world && <RollUpPage world={world} />;
}
