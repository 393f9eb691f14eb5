import { type ReactElement, useState } from 'react';
import { unitOf } from '../../../combat/battle/queries/lookup';
import { capital, listed, spelledCount, the } from '../../../combat/battle/queries/words';
import type { Battle } from '../../../combat/battle/state';
import { STEP_TABLE } from '../../../combat/rules/tables';
import { toInches } from '../../../geometry/units';
import { hitEvents, missEvents } from '../../../referee/battle/hits';
import { wouldBounce } from '../../../referee/battle/odds';
import type { Aim, Branch, Plan, PlanOutcome } from '../../../referee/battle/plan';
import { GearPicture, lookOf } from '../../gear/gear-picture';
import { BandBadge, bandPaint } from '../../kit/band';
import { Button, RoundButton } from '../../kit/button';
import { formatLength, formatWhole } from '../../kit/lengths';
import { DodgeFaces, WhatHits } from '../../kit/what-hits';
import { Says } from '../../map/says';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { act } from '../acts';
import { openSheet, session } from '../session';
import { nameUnit } from '../tracking/mending';
import { attackOf, PlanSheet, type PlanTopic, reaim } from './plan-sheet';
import { RollPad } from './roll-pad';
import { TierCard } from './tier-card';

interface Props {
  readonly battle: Battle;
  readonly aim: Aim;
  readonly plan: Plan;
}

const NEVER_MIND = (
  <RoundButton icon="close" label="Never mind" word="Back" onClick={() => session.set({ aim: null })} />
);

/** What is used, how far it is and which side is struck. Each is a button, so that the players can say otherwise. */
function Readings({ plan, onAsk }: { readonly plan: Plan; readonly onAsk: (topic: PlanTopic) => void }): ReactElement {
  const { inches } = useStore(settings);
  const { option, options, outcome, plusMinusCm } = plan;
  const doubt = plusMinusCm > 0 ? ` ± ${Math.ceil(inches ? toInches(plusMinusCm) : plusMinusCm)}` : '';
  const gap = formatWhole(outcome.gapCm, inches) + doubt;
  const side = attackOf(outcome)?.side;
  return (
    <div className="readings">
      <Button
        className="using"
        aria-label={`Using: ${option.label}`}
        disabled={options.length === 1}
        onClick={() => onAsk('option')}
      >
        {option.weapon ? <GearPicture look={lookOf(option.weapon)} /> : option.label}
        {options.length > 1 && '▾'}
      </Button>
      <Button aria-label={`Distance: ${gap}`} onClick={() => onAsk('distance')}>
        {gap}
      </Button>
      {side && (
        <Button aria-label={`Strikes: ${side}`} onClick={() => onAsk('side')}>
          {capital(side)}
        </Button>
      )}
      {NEVER_MIND}
    </div>
  );
}

function TooClose({
  battle,
  branches,
}: {
  readonly battle: Battle;
  readonly branches: readonly Branch[];
}): ReactElement {
  const { inches } = useStore(settings);
  const limitOf = ({ overCm, upToCm }: Branch): string =>
    upToCm === null ? `Over ${overCm && formatLength(overCm, inches)}` : `Up to ${formatLength(upToCm, inches)}`;
  const gist = ({ problem, step, band, actions }: PlanOutcome): ReactElement | string => {
    if (step) return <WhatHits step={step} randomizer={battle.options.randomizer} brief />;
    if (problem) return 'Too far';
    return band ? 'Sure hit!' : capital(spelledCount(actions, 'action'));
  };
  return (
    <>
      <p className="call">Too close to call. Which is it?</p>
      <div className="even-row branches">
        {branches.map((branch) => (
          <Button key={branch.upToCm} onClick={() => reaim({ gapCm: branch.outcome.gapCm })}>
            <span>{limitOf(branch)}</span>{' '}
            {branch.outcome.band && !branch.outcome.problem && <BandBadge band={branch.outcome.band} />}
            <span>{gist(branch.outcome)}</span>
          </Button>
        ))}
      </div>
    </>
  );
}

function Blocked({ aim, plan: { outcome, remedy } }: Props): ReactElement {
  const keptAim = typeof aim.target === 'string' ? { unit: aim.unit, target: aim.target, option: aim.option } : null;
  return (
    <>
      <p className="call">
        <Says text={outcome.problem?.message ?? ''} />
      </p>
      <div className="even-row">
        {remedy && (
          <Button tone="primary" onClick={() => act(remedy.events, { aim: keptAim })}>
            {remedy.label}
          </Button>
        )}
        {outcome.problem?.overrulable && <Button onClick={() => reaim({ overrule: true })}>Allow it anyway</Button>}
      </div>
    </>
  );
}

function Allowed({
  battle,
  aim: { unit: actor, seen },
  plan: { option, outcome },
  onAsk,
}: Props & { readonly onAsk: (topic: PlanTopic) => void }): ReactElement {
  const { band, why, bounce, sight, dodge, step, events, actions, chainChoices = [] } = outcome;
  const go = (): void => {
    if (seen) nameUnit(actor, seen);
    act(events);
  };
  const isShot = band !== undefined;
  const others = (attackOf(outcome)?.bystanders ?? []).map(({ unit }) => the(unitOf(battle, unit)));
  return (
    <>
      <p className={`verdict ${bounce ? '' : 'loud'}`}>
        {band && !bounce ? (
          <span className="band" style={{ background: bandPaint(band) }} data-band={band}>
            {why}
          </span>
        ) : (
          (bounce ?? (step ? `${STEP_TABLE[step].name} chance` : `Takes ${spelledCount(actions, 'action')}`))
        )}
      </p>
      {sight && sight !== 'clear' && (
        <p className="quiet">{sight === 'blocked' ? 'Hidden' : 'Partly hidden'}: you judge the shot.</p>
      )}
      {others.length > 0 && (
        <p className="verdict quiet">
          Also strikes {listed(others)}.
          {chainChoices.length > 1 && <Button onClick={() => onAsk('chain')}>Chain</Button>}
        </p>
      )}
      {step ? (
        <RollPad
          step={step}
          randomizer={battle.options.randomizer}
          onRoll={(roll) => act([...events, { type: 'roll', roll }])}
        >
          <Button className="outcome" tone="good" onClick={() => act(hitEvents(battle, outcome))}>
            {isShot ? 'Hit' : 'Yes'}
          </Button>
          <Button className="outcome" onClick={() => act(missEvents(outcome))}>
            {isShot ? 'Miss' : 'No'}
          </Button>
        </RollPad>
      ) : (
        <Button big={!bounce} tone={bounce ? 'plain' : 'good'} onClick={go}>
          {bounce ? 'Do it anyway' : band ? `Sure hit. ${option.verb}` : option.verb}
        </Button>
      )}
      {step && dodge && dodge !== 'none' && !bounce && (
        <p className="dodge quiet">
          It dodges on <DodgeFaces step={dodge} randomizer={battle.options.randomizer} />
        </p>
      )}
    </>
  );
}

/** The referee's word on what was tapped, before anything is spent. */
export function PlanCard(props: Props): ReactElement {
  const { battle, aim, plan } = props;
  const { seen } = aim;
  const [topic, setTopic] = useState<PlanTopic | null>(null);
  if (plan.unknown)
    return (
      <TierCard
        unit={unitOf(battle, aim.unit)}
        gear={plan.unknown}
        bounces={(gear) => wouldBounce(battle, aim, gear)}
        beside={NEVER_MIND}
      />
    );
  const settled = plan.outcome.problem ? <Blocked {...props} /> : <Allowed {...props} onAsk={setTopic} />;
  return (
    <>
      <Readings plan={plan} onAsk={setTopic} />
      {plan.branches.length > 0 ? <TooClose battle={battle} branches={plan.branches} /> : settled}
      {seen && (
        <Button onClick={() => openSheet({ kind: 'who', seen })}>That is not {the(unitOf(battle, aim.unit))}</Button>
      )}
      {topic && <PlanSheet topic={topic} plan={plan} onClose={() => setTopic(null)} />}
    </>
  );
}
