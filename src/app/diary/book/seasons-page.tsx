import type { ReactElement } from 'react';
import { ALL_SEASONS } from '../../../archive/shelves';
import { seasonName } from '../../../combat/campaign/season';
import { dayOf } from '../../../combat/campaign/words';
import { Button } from '../../kit/button';
import { seasonPlace } from '../../war/diary-links';
import { PageHeader } from '../pieces';
import { usePages } from '../use-pages';
import { Cover } from './cover';

export function SeasonsPage(): ReactElement {
  const { items, more } = usePages(ALL_SEASONS);
  return (
    <div className="page">
      <PageHeader>Seasons</PageHeader>
      {items?.length === 0 && <p>The first season begins with your first battle.</p>}
      <div className="entry-list">
        {items?.map((season) => (
          <a key={season.id} href={seasonPlace(season.id)}>
            <Cover
              season={season}
              heading={
                <h2>
                  <span className="overline">From {dayOf({ at: season.startedAt })}</span>{' '}
                  <bdi>{seasonName(season)}</bdi>
                </h2>
              }
            />
          </a>
        ))}
        {more && <Button onClick={more}>Earlier seasons</Button>}
      </div>
    </div>
  );
}
