import type { ReactElement } from 'react';
import type { EventOf } from '../../../combat/battle/events';
import { capital } from '../../../combat/battle/queries/words';
import { SIDES } from '../../../combat/rules/tables';
import type { Aim, Plan, PlanOutcome } from '../../../referee/battle/plan';
import { LengthAsk, LONGEST_CM } from '../../floor/prompts/length-ask';
import { GearPicture, lookOf } from '../../gear/gear-picture';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, Tile, Tiles } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { session } from '../session';

const TITLES = {
  option: 'What does it use?',
  distance: 'How far is it really?',
  side: 'Which side is struck?',
  chain: 'Where does the chain jump?',
} as const;
export type PlanTopic = keyof typeof TITLES;

export const attackOf = ({ events }: PlanOutcome): EventOf<'attack'> | undefined =>
  events.find((event) => event.type === 'attack');

export function reaim(change: Partial<Aim>): void {
  const { aim } = session.state;
  if (aim) session.set({ aim: { ...aim, ...change } });
}

interface Props {
  readonly topic: PlanTopic;
  readonly plan: Plan;
  readonly onClose: () => void;
}

/** The players' say over one of the referee's readings. */
export function PlanSheet({ topic, plan, onClose }: Props): ReactElement {
  const say = (change: Partial<Aim>): void => {
    reaim(change);
    onClose();
  };
  return (
    <BottomSheet title={TITLES[topic]} onClose={onClose}>
      {topic === 'distance' && (
        <LengthAsk label="Your tape says" mostCm={LONGEST_CM} onAnswer={(gapCm) => say({ gapCm })} />
      )}
      <Tiles>
        {topic === 'option' &&
          plan.options.map(({ key, label, weapon }) => (
            <Tile
              key={key}
              picture={weapon ? <GearPicture look={lookOf(weapon)} /> : <Icon name="wand" />}
              pressed={key === plan.option.key}
              onClick={() => say({ option: key, overrule: undefined })}
            >
              {label}
            </Tile>
          ))}
        {topic === 'side' &&
          SIDES.map((side) => (
            <Button key={side} aria-pressed={side === attackOf(plan.outcome)?.side} onClick={() => say({ side })}>
              {capital(side)}
            </Button>
          ))}
        {topic === 'chain' &&
          plan.outcome.chainChoices?.map(({ id, name }) => (
            <Button key={id} onClick={() => say({ chainTo: id })}>
              {capital(name)}
            </Button>
          ))}
      </Tiles>
    </BottomSheet>
  );
}
