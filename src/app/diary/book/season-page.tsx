import type { ReactNode } from 'react';
import { entriesOfSeason, SEASONS } from '../../../archive/shelves';
import { seasonName } from '../../../combat/campaign/season';
import { dayOf } from '../../../combat/campaign/words';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { Missing, PageHeader } from '../pieces';
import { usePages } from '../use-pages';
import { Cover } from './cover';
import { EntryList } from './entry-list';
import { SeasonSettingsCard } from './season-settings';
import { SeasonSharing } from './season-sharing';

export function SeasonPage({ id }: { readonly id: string }): ReactNode {
  const season = useKept(async () => (await keeper.get(SEASONS, id)) ?? null, [id]);
  const { items: entries = [], more } = usePages(entriesOfSeason(id));
  if (!season) return season === null && <Missing what="season" />;
  return (
    <div className="page spread">
      <div className="stack">
        <PageHeader over={`From ${dayOf({ at: season.startedAt })}`}>
          <bdi>{seasonName(season)}</bdi>
        </PageHeader>
        <Cover season={season} heading={null} />
        {entries.length > 0 && <SeasonSharing season={season} />}
        <SeasonSettingsCard season={season} />
      </div>
      <EntryList {...{ entries, more }} seasons={[]} />
    </div>
  );
}
