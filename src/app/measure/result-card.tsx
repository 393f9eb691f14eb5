import type { CSSProperties, ReactElement } from 'react';
import type { Randomizer } from '../../combat/rules/tables';
import type { Call } from '../../referee/measure/call';
import { BandBadge, bandPaint } from '../kit/band';
import { formatGap } from '../kit/lengths';
import { ToyPicture } from '../kit/toy-picture';
import { WhatHits } from '../kit/what-hits';
import { goneRole, type Shot } from './shot';
import type { Verdict } from './verdict';

function Prompt({ shot }: { readonly shot: Shot }): ReactElement {
  const [shooter, gone] = [shot.shooter?.sighting, goneRole(shot)];
  const ask = shooter ? 'Now tap its target' : 'Tap a toy to wake it';
  const hint = shooter?.kind === 'unit' ? `Yours looks like a ${shooter.size}.` : 'A spot on the floor works too.';
  return (
    <div className="prompt pop" key={String(!shooter)}>
      <ToyPicture kind={shooter ? 'titan' : 'figure'} size={64} />
      <div>
        <h2>{gone ? `Where is the ${gone}?` : ask}</h2>
        {!gone && <p className="quiet">{shooter ? hint : 'It shoots for your glory.'}</p>}
      </div>
    </div>
  );
}

/** Both ends of what the interval allows, each with its roll. */
function Outcomes({ call, randomizer }: { readonly call: Call; readonly randomizer: Randomizer }): ReactElement {
  return (
    <div className="outcomes">
      {[call.outcomes[0], call.outcomes[call.outcomes.length - 1]].map(({ band, step }) => (
        <div key={band}>
          <BandBadge band={band} doubtful />
          <WhatHits step={step} randomizer={randomizer} brief />
        </div>
      ))}
    </div>
  );
}

interface Props {
  readonly shot: Shot;
  readonly verdict: Verdict | null;
  readonly inches: boolean;
  readonly randomizer: Randomizer;
}

function Answer({
  verdict: { reading, call },
  inches,
  randomizer,
}: Props & { readonly verdict: Verdict }): ReactElement {
  const [length, doubt] = formatGap(reading, inches);
  const bonuses = call.modifiers.map(({ cause }) => `${cause} +1`).join(', ');
  return (
    <div className={`answer pop ${call.tooClose ? 'doubtful' : ''}`}>
      <div className="headline">
        <p className="gap">
          <strong>{length}</strong> {doubt}
        </p>
        {call.tooClose ? (
          <strong>Too close to call</strong>
        ) : (
          <BandBadge band={call.band} doubtful={!call.confident} big />
        )}
      </div>
      {call.tooClose ? (
        <Outcomes call={call} randomizer={randomizer} />
      ) : (
        <div className="roll" style={{ '--die-paint': bandPaint(call.band) } as CSSProperties}>
          <WhatHits step={call.step} randomizer={randomizer} />
          {bonuses && <span className="quiet">{bonuses}</span>}
        </div>
      )}
    </div>
  );
}

export function ResultCard(props: Props): ReactElement {
  return (
    <section className="card result" aria-label="The shot" aria-live="polite" aria-atomic="true">
      {props.verdict ? <Answer {...props} verdict={props.verdict} /> : <Prompt shot={props.shot} />}
    </section>
  );
}
