// The questions that the battle stops for, other than a roll.
import { type ReactElement, useState } from 'react';
import type { BattleEvent } from '../../../combat/battle/events';
import { standingUnits, unitOf } from '../../../combat/battle/queries/lookup';
import { missionText, promptOf } from '../../../combat/battle/queries/prompt';
import { capital, gearName } from '../../../combat/battle/queries/words';
import { unfairnessOf } from '../../../combat/battle/setup/fairness';
import type { Battle, Waiting } from '../../../combat/battle/state';
import { weatherText } from '../../../combat/battle/turns/weather';
import { partGroups } from '../../../referee/battle/flow';
import { armyPaint } from '../../gear/armies';
import { GearPicture, lookOf } from '../../gear/gear-picture';
import { ArmyPicks, toggled } from '../../gear/picks';
import { Button, Tile } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { UnitPicture } from '../../map/piece-picture';
import { Says } from '../../map/says';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { act, dice } from '../acts';
import { canSpeak, setSpeech } from '../speech';

interface Asked<Kind extends Waiting['kind']> {
  readonly battle: Battle;
  readonly waiting: Waiting & { readonly kind: Kind };
}

/** Starting despite the warning is how the players accept an unfair match (R5). */
export function StartCard({ battle, waiting }: Asked<'start'>): ReactElement {
  const [unfair] = unfairnessOf(battle);
  const overrule = unfair && true;
  const weather = weatherText(battle);
  const { speak: aloud, wasOfferedSpeech } = useStore(settings);
  const offersSpeech = !aloud && !wasOfferedSpeech && canSpeak();
  const start = (event: BattleEvent): void => {
    if (offersSpeech) settings.set({ wasOfferedSpeech: true });
    act([event]);
  };
  const roll = (): void => start({ type: 'initiative', faces: waiting.armies.map(() => dice.integer(1, 6)), overrule });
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
          onPick={(army) => start({ type: 'start', army, overrule })}
        />
      </div>
      <div className="even-row">
        <Button tone="primary" icon="die" onClick={roll}>
          Roll for us
        </Button>
        {offersSpeech && (
          <Button tone="good" icon="sound" onClick={() => setSpeech(true, promptOf(battle))}>
            Talk to me
          </Button>
        )}
      </div>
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
