import type { ReactElement, ReactNode } from 'react';
import { ALL_ENTRIES, SEASONS } from '../../../archive/shelves';
import { currentSeason, hasEnded, plannedScene, type Season, seasonName } from '../../../combat/campaign/season';
import { BackupReminder } from '../../keeping/backup-reminder';
import { ImportOffer } from '../../keeping/import-offer';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { linkTo } from '../../shell/address';
import { BY_HAND, NEXT_SCENE, SEASON_LIST, seasonPlace } from '../../war/diary-links';
import { readRecentSeasons } from '../../war/seasons';
import { LinkButton, Snapshot } from '../pieces';
import { usePages } from '../use-pages';
import { Cover } from './cover';
import { EntryList } from './entry-list';

function invitation(season: Season | undefined): string {
  if (plannedScene(season)) return 'Your next scene';
  if (season && hasEnded(season)) return `Begin season ${season.number + 1}`;
  return season?.scenes.length ? 'Roll the next scene' : 'Roll the first scene';
}

function Front({ season }: { readonly season: Season | undefined }): ReactElement {
  const roll = (
    <LinkButton to={NEXT_SCENE} icon="die" className="primary big">
      {invitation(season)}
    </LinkButton>
  );
  if (season) {
    const heading = (
      <h1>
        <span className="overline">War diary</span> <bdi>{seasonName(season)}</bdi>
      </h1>
    );
    return <Cover {...{ season, heading }}>{roll}</Cover>;
  }
  return (
    <div className="cover">
      <h1>War diary</h1>
      <span className="fan">
        <Snapshot size="figure" army="red" />
        <Snapshot size="titan" army="gold" />
        <Snapshot size="vehicle" army="blue" />
      </span>
      <p>Every battle writes its own page here.</p>
      {roll}
    </div>
  );
}

export function HomePage(): ReactNode {
  const recent = useKept(readRecentSeasons, []);
  const { items: entries, more } = usePages(ALL_ENTRIES);
  const seasonIds = [...new Set(entries?.map((entry) => entry.season))];
  const seasons = useKept(() => keeper.getMany(SEASONS, seasonIds), [seasonIds.join()]) ?? [];
  if (!recent || !entries) return null;
  const season = currentSeason(recent);
  return (
    <div className="page spread">
      <div className="stack">
        <Front season={season} />
        <nav className="tiles" aria-label="Diary">
          <LinkButton to={BY_HAND} icon="pencil" className="tile">
            Write one
          </LinkButton>
          {season && (
            <LinkButton to={recent.length > 1 ? SEASON_LIST : seasonPlace(season.id)} icon="book" className="tile">
              {recent.length > 1 ? 'Seasons' : 'Season'}
            </LinkButton>
          )}
          <LinkButton to={linkTo('backup')} icon="shield" className="tile">
            Backup
          </LinkButton>
        </nav>
        {entries.length === 0 ? <ImportOffer /> : <BackupReminder />}
      </div>
      {entries.length > 0 && <EntryList {...{ entries, seasons, more }} within={season?.id} />}
    </div>
  );
}
