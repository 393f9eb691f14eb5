import type { ReactNode } from 'react';
import { entriesOfSeason, SEASONS } from '../../../archive/shelves';
import { currentSeason, hasEnded, seasonName } from '../../../combat/campaign/season';
import { dayOf } from '../../../combat/campaign/words';
import { continueSeason } from '../../../storage/diary-changes';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { Button } from '../../kit/button';
import { visit } from '../../shell/address';
import { HOME } from '../../war/diary-links';
import { readRecentSeasons } from '../../war/seasons';
import { now } from '../../war/writing';
import { Missing, PageHeader } from '../pieces';
import { usePages } from '../use-pages';
import { Cover } from './cover';
import { EntryList } from './entry-list';
import { SeasonSettingsCard } from './season-settings';
import { SeasonSharing } from './season-sharing';

export function SeasonPage({ id }: { readonly id: string }): ReactNode {
  const season = useKept(async () => (await keeper.get(SEASONS, id)) ?? null, [id]);
  const { items: entries = [], more } = usePages(entriesOfSeason(id));
  const recent = useKept(readRecentSeasons, []);
  const resume = (): void => {
    void keeper.save(continueSeason(id, now()));
    visit(HOME);
  };
  if (!season) return season === null && <Missing what="season" />;
  return (
    <div className="page spread">
      <div className="stack">
        <PageHeader over={`From ${dayOf({ at: season.startedAt })}`}>
          <bdi>{seasonName(season)}</bdi>
        </PageHeader>
        <Cover season={season} heading={null}>
          {recent && !hasEnded(season) && currentSeason(recent)?.id !== id && (
            <Button big tone="primary" icon="play" onClick={resume}>
              Carry this season on
            </Button>
          )}
        </Cover>
        {entries.length > 0 && <SeasonSharing season={season} />}
        <SeasonSettingsCard season={season} />
      </div>
      <EntryList {...{ entries, more }} seasons={[]} />
    </div>
  );
}
