import type { CSSProperties, ReactElement } from 'react';
import { capital } from '../../combat/battle/queries/words';
import { STEP_FOR } from '../../combat/rules/tables';
import type { Sight } from '../../geometry/sight-line';
import { endsOf } from '../../geometry/statistics';
import type { Cm } from '../../geometry/units';
import { callRange, type RangeTable } from '../../referee/measure/range-table';
import type { SceneObject } from '../../vision/track/objects/scene';
import { BandBadge, bandPaint } from '../kit/band';
import { formatGap } from '../kit/lengths';
import { ToyPicture } from '../kit/toy-picture';
import { DodgeFaces, WhatHits } from '../kit/what-hits';
import { settings } from '../settings';
import { useStore } from '../store';
import type { SizedVerdict } from './answer';
import { overruleSize } from './sizes';
import type { Verdict } from './verdict';

const SIGHT_WORDS: Readonly<Record<Sight, string>> = { clear: '', partial: 'Partly hidden', blocked: 'Hidden' };

function GapText({ inches, ...gap }: { lengthCm: Cm; plusMinusCm: Cm; inches: boolean }): ReactElement {
  const [length, doubt] = formatGap(gap, inches);
  return (
    <p className="gap">
      <strong>{length}</strong> {doubt}
    </p>
  );
}

export function RangeAnswer({
  table,
  verdict: { reading, call },
}: {
  readonly table: RangeTable;
  readonly verdict: Verdict;
}): ReactElement {
  const { lengthCm, names } = callRange(table, reading);
  return (
    <div className="answer pop">
      <GapText lengthCm={lengthCm} plusMinusCm={reading.plusMinusCm} inches={table.inches} />
      <h2 dir="auto">
        {names.map((name) => name ?? 'Too far').join(' or ')}
        {(names.length > 1 || (!call.confident && !call.tooClose)) && '?'}
      </h2>
    </div>
  );
}

interface Props {
  readonly shooter: SceneObject | undefined;
  readonly verdicts: readonly SizedVerdict[];
  readonly sight: Sight;
}

export function ShotAnswer({ shooter, verdicts, sight }: Props): ReactElement {
  const { inches, coins } = useStore(settings);
  const randomizer = coins ? 'coins' : 'die';
  const [{ reading, call, size }] = verdicts;
  const gap = <GapText lengthCm={reading.lengthCm} plusMinusCm={reading.plusMinusCm} inches={inches} />;
  if (call.tooClose || verdicts.length > 1) {
    return (
      <div className="answer pop doubtful">
        <div className="headline">
          {gap}
          <strong>{call.tooClose ? 'Too close to call' : 'Which is it?'}</strong>
        </div>
        <div className="outcomes">
          {call.tooClose
            ? endsOf(call.outcomes).map(({ band, step }) => (
                <div key={band}>
                  <BandBadge band={band} doubtful />
                  <WhatHits step={step} randomizer={randomizer} brief />
                </div>
              ))
            : verdicts.map((each) => (
                <button type="button" key={each.size} onClick={() => shooter && overruleSize(shooter.id, each.size)}>
                  <span>
                    {capital(each.size)} <BandBadge band={each.call.band} doubtful={!each.call.confident} />
                  </span>
                  <WhatHits step={each.call.step} randomizer={randomizer} brief />
                </button>
              ))}
        </div>
      </div>
    );
  }
  const notes = [SIGHT_WORDS[sight], ...call.modifiers.map(({ cause }) => `${cause} +1`)].filter(Boolean).join(', ');
  return (
    <div className="answer pop">
      <div className="headline">
        {gap}
        {shooter?.kind !== 'point' && (
          <span role="img" aria-label={`A ${size} shoots`}>
            <ToyPicture kind={size} size={30} />
          </span>
        )}
        <BandBadge band={call.band} doubtful={!call.confident} big />
      </div>
      <div className="roll" style={{ '--die-paint': bandPaint(call.band) } as CSSProperties}>
        <WhatHits step={call.step} randomizer={randomizer} brief />
        {notes && <span className="quiet">{notes}</span>}
        {call.step !== 'none' && (
          <span className="dodge quiet">
            Dodge <DodgeFaces step={STEP_FOR.dodge} randomizer={randomizer} />
          </span>
        )}
      </div>
    </div>
  );
}
