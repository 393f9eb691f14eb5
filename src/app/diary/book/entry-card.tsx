import type { ReactElement } from 'react';
import { coolestOf, type Entry, type EntrySide, shownScraps } from '../../../combat/campaign/entry';
import { dayOf, placeText } from '../../../combat/campaign/words';
import { usePicture } from '../../keeping/use-picture';
import { Icon } from '../../kit/icon';
import { entryPage } from '../../war/diary-links';
import { Ribbon, Snapshot } from '../pieces';

/** As many as fit half of a phone's width. */
const MOST_SHOWN = 3;

function SideGlance({ side: { army, name, won, fighters } }: { readonly side: EntrySide }): ReactElement {
  return (
    <span className="side-glance">
      <span className="fan">
        {fighters.slice(0, MOST_SHOWN).map(({ id, size, portrait, fell }) => (
          <Snapshot key={id} {...{ size, portrait, army, fell }} />
        ))}
      </span>
      <Ribbon {...{ army, name, won }} />
    </span>
  );
}

export function EntryCard({ entry }: { readonly entry: Entry }): ReactElement {
  const moment = coolestOf(entry);
  const photo = usePicture(shownScraps(entry).find((scrap) => scrap.photo)?.photo);
  return (
    <a className="entry-card card taped" href={entryPage(entry.id)}>
      <span className="overline">
        {placeText(entry.place)} · {dayOf(entry)}
      </span>
      <strong dir="auto">{entry.title}</strong>
      <span className="glances">
        {entry.sides.map((side) => (
          <SideGlance key={side.army} side={side} />
        ))}
      </span>
      {(moment || photo) && (
        <span className="teaser">
          {moment && <Icon name="star" />}
          <span dir="auto">{moment?.text}</span>
          {photo && <img src={photo} alt="" />}
        </span>
      )}
    </a>
  );
}
