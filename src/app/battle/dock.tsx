import './dock.css';
import './fight/fight.css';
import type { ReactElement } from 'react';
import type { Order } from '../../combat/battle/commander/planner';
import { the } from '../../combat/battle/queries/words';
import { type Board, pieceOn, TERRAIN_NAMES } from '../../referee/battle/board';
import type { Plan } from '../../referee/battle/plan';
import { scene } from '../floor/scene-store';
import { Button } from '../kit/button';
import { useStore } from '../store';
import { ChoresCard, TooFarCard } from './fight/chore-cards';
import { FightCard } from './fight/fight-card';
import { PlanCard } from './fight/plan-card';
import { ResumeCard } from './fight/resume-card';
import { DoubtCard } from './muster/doubt-card';
import { MusterCard } from './muster/muster-card';
import { SceneCard } from './muster/scene-card';
import { NOT_POINTING, openSheet, session, type Tool } from './session';
import { QuestionCard } from './tracking/question-card';
import { questionDue, useSlideBack } from './tracking/watch';
import { NoPartButton } from './tracking/watch-buttons';
import { useCardFocus } from './use-card-focus';

function ToolCard({ board, tool }: { readonly board: Board; readonly tool: Tool }): ReactElement {
  const name = tool.kind === 'terrain' ? TERRAIN_NAMES[tool.terrain] : (pieceOn(board, tool.id)?.name ?? 'it');
  return (
    <>
      <h2>Tap where {the({ name })} is</h2>
      {tool.kind === 'piece' && <NoPartButton id={tool.id} />}
      <Button icon="close" onClick={() => session.set({ tool: null })}>
        Never mind
      </Button>
    </>
  );
}

function TidyCard(): ReactElement {
  return (
    <>
      <h2>Your word is law</h2>
      <p>Drag anything to where it really is, or tap it to change it.</p>
      <div className="even-row">
        <Button icon="hill" onClick={() => openSheet({ kind: 'scenery' })}>
          Scenery
        </Button>
        <Button tone="good" icon="check" onClick={() => session.set({ ...NOT_POINTING, stage: 'fight' })}>
          Fight on
        </Button>
      </div>
    </>
  );
}

interface Props {
  readonly board: Board;
  readonly plan: Plan | null;
  readonly order: Order | null;
}

function Card({ board, plan, order }: Props): ReactElement {
  const state = useStore(session);
  const { stage, game, muster, aim, tool, doubts, chores } = state;
  const slideBack = useSlideBack();
  const question = questionDue(state, useStore(scene));
  if (tool) return <ToolCard board={board} tool={tool} />;
  if (doubts.length > 0) return <DoubtCard doubt={doubts[0]} more={doubts.length - 1} />;
  if (question) return <QuestionCard board={board} question={question} />;
  if (stage === 'muster' || !game)
    return muster.scene ? <SceneCard board={board} scene={muster.scene} /> : <MusterCard />;
  if (stage === 'tidy') return <TidyCard />;
  if (stage === 'resume') return <ResumeCard board={board} />;
  if (chores.length > 0) return <ChoresCard battle={game.battle} chores={chores} />;
  if (slideBack && !aim) return <TooFarCard />;
  return plan && aim ? (
    <PlanCard battle={game.battle} aim={aim} plan={plan} />
  ) : (
    <FightCard board={board} game={game} order={order} />
  );
}

/** The one thing to do now. It grows over the field, so that the toys never jump from under a thumb. */
export function Dock(props: Props): ReactElement {
  const section = useCardFocus();
  return (
    <div className="battle-dock">
      <section aria-label="The referee" ref={section} tabIndex={-1} data-asks>
        <Card {...props} />
      </section>
    </div>
  );
}
