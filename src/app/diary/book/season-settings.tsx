import { type ReactElement, useState } from 'react';
import {
  adjustSeason,
  endSeason,
  hasEnded,
  LONGEST,
  type Season,
  type SeasonSettings,
} from '../../../combat/campaign/season';
import { BottomSheet } from '../../kit/bottom-sheet';
import { Button, RoundButton } from '../../kit/button';
import { LONGEST_NAME } from '../../kit/text-limits';
import { useTypedField } from '../../kit/typed-field';
import { changeSeason } from '../../war/writing';

const LENGTHS = { scenesPerEpisode: 'Scenes in an episode', episodesPerSeason: 'Episodes in a season' } as const;

const adjust = ({ id }: Season, change: Partial<SeasonSettings>): void =>
  void changeSeason(id, (season, now) => adjustSeason(season, change, now));

/** It never ends the season: that cannot be taken back, so it has a button of its own. */
function Stepper({ season, field }: { readonly season: Season; readonly field: keyof typeof LENGTHS }): ReactElement {
  const step = (by: number, icon: 'minus' | 'plus', word: string): ReactElement => {
    const change = { [field]: season[field] + by };
    const isAllowed = change[field] >= 1 && change[field] <= LONGEST && !hasEnded({ ...season, ...change });
    const label = `${word} ${LENGTHS[field].toLowerCase()}`;
    return (
      <RoundButton
        {...{ icon, label }}
        aria-disabled={!isAllowed}
        onClick={() => isAllowed && adjust(season, change)}
      />
    );
  };
  return (
    <div className="stepper">
      <span>{LENGTHS[field]}</span>
      {step(-1, 'minus', 'Fewer')}
      <output>{season[field]}</output>
      {step(1, 'plus', 'More')}
    </div>
  );
}

function Ending({ season }: { readonly season: Season }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon="flag" onClick={() => setAsking(true)}>
        End the season now
      </Button>
      {isAsking && (
        <BottomSheet title="End the season?" onClose={() => setAsking(false)}>
          <p>Everybody who retired comes back, and the next battle begins a new season. This cannot be undone.</p>
          <Button tone="danger" icon="flag" onClick={() => changeSeason(season.id, endSeason)}>
            End it
          </Button>
          <Button onClick={() => setAsking(false)}>Keep fighting</Button>
        </BottomSheet>
      )}
    </>
  );
}

export function SeasonSettingsCard({ season }: { readonly season: Season }): ReactElement {
  const title = useTypedField(season.title, (text) => adjust(season, { title: text }));
  return (
    <div className="card stack">
      <label className="field">
        Name this war
        <input {...title} maxLength={LONGEST_NAME} placeholder="The Great Carpet War" />
      </label>
      {!hasEnded(season) && (
        <>
          <Stepper season={season} field="scenesPerEpisode" />
          <Stepper season={season} field="episodesPerSeason" />
          {season.scenes.length > 0 && <Ending season={season} />}
        </>
      )}
    </div>
  );
}
