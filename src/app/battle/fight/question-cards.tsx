// The questions that the battle stops for, other than a roll.
import { type ReactElement, useState } from 'react';
import type { Game } from '../../../combat/battle/log';
import { standingUnits, unitOf } from '../../../combat/battle/queries/lookup';
import { missionText, promptOf } from '../../../combat/battle/queries/prompt';
import { capital, gearName } from '../../../combat/battle/queries/words';
import { unfairnessOf } from '../../../combat/battle/setup/fairness';
import type { Battle, Outcome, Waiting } from '../../../combat/battle/state';
import { weatherText } from '../../../combat/battle/turns/weather';
import { battleIdOf } from '../../../combat/campaign/report';
import { partGroups } from '../../../referee/battle/flow';
import { armyPaint } from '../../gear/armies';
import { GearPicture, lookOf } from '../../gear/gear-picture';
import { ArmyPicks, toggled } from '../../gear/picks';
import { Button, Tile } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { UnitPicture } from '../../map/piece-picture';
import { Says } from '../../map/says';
import { linkTo } from '../../shell/address';
import { act, dice, rematch } from '../acts';
import { NOT_POINTING, session } from '../session';

interface Asked<Kind extends Waiting['kind']> {
  readonly battle: Battle;
  readonly waiting: Waiting & { readonly kind: Kind };
}

/** Starting despite the warning is how the players accept an unfair match (R5). */
export function StartCard({ battle, waiting }: Asked<'start'>): ReactElement {
  const [unfair] = unfairnessOf(battle);
  const overrule = unfair && true;
  const weather = weatherText(battle);
  const roll = (): void => act([{ type: 'initiative', faces: waiting.armies.map(() => dice.integer(1, 6)), overrule }]);
  return (
    <>
      {unfair ? <Notice tone="problem">{unfair.message}</Notice> : <p className="call">{missionText(battle)}</p>}
      {weather && (
        <p>
          <Says text={weather} />
        </p>
      )}
      <p className="quiet">Roll a die each. Who rolled highest?</p>
      <div className="even-row armies">
        <ArmyPicks
          armies={battle.armies.filter(({ id }) => waiting.armies.includes(id))}
          onPick={(army) => act([{ type: 'start', army, overrule }])}
        />
      </div>
      <Button tone="primary" icon="die" onClick={roll}>
        Roll for us
      </Button>
    </>
  );
}

export function LoseCard({ battle, waiting }: Asked<'lose'>): ReactElement {
  const [picked, setPicked] = useState<readonly string[]>([]);
  const left = unitOf(battle, waiting.unit).parts.filter(({ id }) => !picked.includes(id));
  const pick = (id: string): void => {
    const parts = [...picked, id];
    setPicked(parts.length < waiting.count ? parts : []);
    if (parts.length === waiting.count) act([{ type: 'lose', parts }]);
  };
  return (
    <>
      <p className="call">
        {promptOf(battle)} {picked.length > 0 && `${waiting.count - picked.length} more.`}
      </p>
      <div className="parts">
        {partGroups(left).map(([part, ...twins]) => (
          <Tile key={part.id} picture={<GearPicture look={lookOf(part)} />} onClick={() => pick(part.id)}>
            {part.kind === 'plain' && !part.name ? 'Spare part' : capital(gearName(part))}
            {twins.length > 0 && <span className="tier-number">×{twins.length + 1}</span>}
          </Tile>
        ))}
      </div>
    </>
  );
}

export function LavaCard({ battle, waiting }: Asked<'lava'>): ReactElement {
  const [units, setUnits] = useState(waiting.units);
  return (
    <>
      <p className="call">Who is standing in the lava?</p>
      <div className="likenesses">
        {standingUnits(battle)
          .filter(({ army, role }) => army === waiting.army && role !== 'installation')
          .map((unit) => (
            <Tile
              key={unit.id}
              picture={<UnitPicture unit={unit} paint={armyPaint(unit.army)} />}
              pressed={units.includes(unit.id)}
              onClick={() => setUnits(toggled(units, unit.id))}
            >
              <bdi>{capital(unit.name)}</bdi>
            </Tile>
          ))}
      </div>
      <Button tone={units.length > 0 ? 'danger' : 'good'} onClick={() => act([{ type: 'lava', units }])}>
        {units.length > 0 ? 'Ouch!' : 'All safe'}
      </Button>
    </>
  );
}

export function OverCard({
  game: { battle, log },
  outcome,
}: {
  readonly game: Game;
  readonly outcome: Outcome;
}): ReactElement {
  const [reason, ...verdict] = promptOf(battle).split('. ');
  const heroes = standingUnits(battle).filter(
    ({ army }) => outcome.winners.length === 0 || outcome.winners.includes(army),
  );
  return (
    <>
      <div className="heroes pop">
        {heroes.map((unit) => (
          <UnitPicture key={unit.id} unit={unit} paint={armyPaint(unit.army)} />
        ))}
      </div>
      <h2 dir="auto">{verdict.join('. ')}</h2>
      <p className="quiet">{reason}.</p>
      <a className="button good" href={linkTo('diary', 'entry', battleIdOf(log))}>
        <Icon name="book" />
        Read the diary
      </a>
      <div className="even-row">
        <Button icon="again" onClick={() => rematch(battle)}>
          Rematch
        </Button>
        <Button icon="swords" onClick={() => session.set({ ...NOT_POINTING, stage: 'lobby' })}>
          New battle
        </Button>
      </div>
    </>
  );
}
