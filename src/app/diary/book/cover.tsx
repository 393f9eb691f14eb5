import './book.css';
import type { ReactElement, ReactNode } from 'react';
import { hasEnded, nextPlace, retireesOf, type Season, scenesOf } from '../../../combat/campaign/season';
import { scoreLine } from '../../../combat/campaign/summary';
import { namesOf, outcomeLine } from '../../../combat/campaign/words';
import { armyStyle } from '../../gear/armies';
import { Icon } from '../../kit/icon';

const upTo = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, index) => index + 1);

/** A sticker for each scene, in its winner's colour and shape, and a blank for each to come. */
function Stickers({ season }: { readonly season: Season }): ReactElement {
  const marks = scenesOf(season);
  const next = hasEnded(season) ? undefined : nextPlace(season);
  const blanksIn = (episode: number): number[] =>
    !next || episode < next.episode
      ? []
      : upTo(season.scenesPerEpisode).slice(episode === next.episode ? next.scene - 1 : 0);
  const episodes = upTo(Math.max(next ? season.episodesPerSeason : 0, ...marks.map(({ episode }) => episode)));
  return (
    <div className="stickers" aria-hidden="true">
      {episodes.map((episode) => (
        <span key={episode}>
          {marks
            .filter((mark) => mark.episode === episode)
            .map(({ id, sides }) => {
              const winner = sides.find(({ won }) => won);
              return (
                <span key={id} className="sticker" style={armyStyle(winner?.army)} title={outcomeLine({ sides })}>
                  <Icon name={winner ? 'crown' : 'minus'} />
                </span>
              );
            })}
          {blanksIn(episode).map((scene) => (
            <span key={scene} className="sticker blank" />
          ))}
        </span>
      ))}
    </div>
  );
}

interface Props {
  readonly season: Season;
  readonly heading: ReactNode;
  readonly children?: ReactNode;
}

export function Cover({ season, heading, children }: Props): ReactElement {
  const retirees = retireesOf(season);
  return (
    <div className="cover">
      {heading}
      <Stickers season={season} />
      <p>
        {scoreLine(season)} {hasEnded(season) && 'The season is over.'}
        {retirees.length > 0 && `Resting: ${namesOf(retirees)}.`}
      </p>
      {children}
    </div>
  );
}
