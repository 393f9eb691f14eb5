import './entry.css';
import type { ReactElement, ReactNode } from 'react';
import { ENTRIES } from '../../../archive/shelves';
import { type Entry, type EntrySide, type Fighter, fighterOf, sideOf } from '../../../combat/campaign/entry';
import { currentSeason, hasEnded, lastScene, plannedScene } from '../../../combat/campaign/season';
import {
  dayOf,
  HONOR_NAMES,
  honorLine,
  outcomeLine,
  placeText,
  retirementLine,
  tallyOf,
} from '../../../combat/campaign/words';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { Icon } from '../../kit/icon';
import { correctionPage, NEXT_SCENE, replayPage, seasonPlace } from '../../war/diary-links';
import { unitPage } from '../../war/roster-links';
import { readRecentSeasons } from '../../war/seasons';
import { LinkButton, Missing, PageHeader, Ribbon, Snapshot } from '../pieces';
import { CoolestMoment } from './moment';
import { Scraps } from './scraps';

function FighterCard({ fighter, army }: { readonly fighter: Fighter; readonly army: string }): ReactElement {
  const { roster, name, size, portrait, fell, recruit } = fighter;
  const card = (
    <>
      <Snapshot {...{ size, portrait, army, fell }} />
      <bdi>{name}</bdi>
      <small>{[recruit && 'new recruit', tallyOf(fighter), fell && 'fell'].filter(Boolean).join(', ')}</small>
    </>
  );
  return <li>{roster ? <a href={unitPage(roster)}>{card}</a> : <span>{card}</span>}</li>;
}

function Side({ side: { army, name, won, fighters } }: { readonly side: EntrySide }): ReactElement {
  return (
    <section className="side">
      <h2>
        <Ribbon {...{ army, name, won }} />
      </h2>
      <ul className="cast">
        {fighters.map((fighter) => (
          <FighterCard key={fighter.id} {...{ fighter, army }} />
        ))}
      </ul>
    </section>
  );
}

function Awards({ entry }: { readonly entry: Entry }): ReactElement {
  const retiree = fighterOf(entry, entry.retiree);
  return (
    <>
      {entry.honors.map((honor) => (
        <p key={honor.army} className="award honor">
          <Icon name="medal" />
          <span>
            <strong>{HONOR_NAMES[honor.objective]}</strong> {honorLine(entry, honor)}
          </span>
        </p>
      ))}
      {retiree && (
        <p className="award retired">
          <Snapshot size={retiree.size} portrait={retiree.portrait} army={sideOf(entry, retiree.id)?.army} />
          <span>
            <strong>Retired</strong> {retirementLine(retiree)}
          </span>
        </p>
      )}
    </>
  );
}

/** Only the latest scene leads on. */
function Onward({ entry }: { readonly entry: Entry }): ReactNode {
  const season = currentSeason(useKept(readRecentSeasons, []) ?? []);
  if (!season || lastScene(season)?.id !== entry.id) return null;
  return (
    <>
      {hasEnded(season) && (
        <LinkButton to={seasonPlace(season.id)} icon="book">
          That ends season {season.number}!
        </LinkButton>
      )}
      <LinkButton to={NEXT_SCENE} icon="die" className="primary big">
        {plannedScene(season) ? 'Your next scene' : 'Roll the next scene'}
      </LinkButton>
    </>
  );
}

export function EntryPage({ id }: { readonly id: string }): ReactNode {
  const entry = useKept(async () => (await keeper.get(ENTRIES, id)) ?? null, [id]);
  if (!entry || entry.isWithdrawn) return entry !== undefined && <Missing what="entry" />;
  return (
    <article className="page spread">
      <PageHeader over={`${placeText(entry.place)} · ${dayOf(entry)}`}>
        <bdi>{entry.title}</bdi>
      </PageHeader>
      <div className="stack">
        <div className="card taped sides">
          {entry.sides.map((side) => (
            <Side key={side.army} side={side} />
          ))}
          <strong className="stamp">{outcomeLine(entry)}</strong>
        </div>
        <p className="card story" dir="auto">
          {entry.story.join(' ')}
        </p>
      </div>
      <div className="stack">
        {entry.kind === 'battle' && (
          <LinkButton to={replayPage(id)} icon="play">
            Watch the replay
          </LinkButton>
        )}
        {entry.kind === 'hand' && (
          <LinkButton to={correctionPage(id)} icon="pencil">
            Correct it
          </LinkButton>
        )}
        <CoolestMoment entry={entry} />
        <Awards entry={entry} />
        <Scraps entry={entry} />
        <Onward entry={entry} />
      </div>
    </article>
  );
}
