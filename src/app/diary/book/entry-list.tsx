import type { ReactElement } from 'react';
import type { Entry } from '../../../combat/campaign/entry';
import { type Season, seasonName } from '../../../combat/campaign/season';
import { Button } from '../../kit/button';
import { seasonPlace } from '../../war/diary-links';
import { EntryCard } from './entry-card';

interface Props {
  /** Newest first. */
  readonly entries: readonly Entry[];
  /** Those to name where their entries begin. */
  readonly seasons: readonly Season[];
  /** The one that the page is about already. */
  readonly within?: string;
  readonly more: (() => void) | null;
}

export function EntryList({ entries, seasons, within, more }: Props): ReactElement {
  return (
    <section className="entry-list" aria-label="Entries">
      {entries.flatMap((entry, index) => {
        const isNewSeason = entry.season !== (entries[index - 1]?.season ?? within);
        const season = isNewSeason && seasons.find(({ id }) => id === entry.season);
        return [
          season && (
            <h2 key={`${entry.id} season`} className="chapter">
              <a href={seasonPlace(season.id)}>
                <bdi>{seasonName(season)}</bdi>
              </a>
            </h2>
          ),
          <EntryCard key={entry.id} entry={entry} />,
        ];
      })}
      {more && (
        <Button icon="book" onClick={more}>
          Earlier pages
        </Button>
      )}
    </section>
  );
}
