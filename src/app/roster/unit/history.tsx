import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { entriesOfUnit } from '../../../archive/shelves';
import { type Appearance, recordOf, type UnitRecord } from '../../../combat/campaign/record';
import { HONOR_NAMES } from '../../../combat/campaign/words';
import { counted } from '../../../text/words';
import { keeper } from '../../keeping/keeper';
import { Button } from '../../kit/button';
import { Icon, type IconName } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { entryPage } from '../../war/diary-links';
import { useRetired } from '../../war/seasons';

/** Older battles are a tap away. */
const FIRST_BATTLES = 5;

const RESULTS: Readonly<Record<Appearance['result'], readonly [IconName, string]>> = {
  won: ['crown', 'Won'],
  lost: ['flag', 'Lost'],
  drew: ['swap', 'A draw'],
};

function BattleLink({ battle: { entry, fighter, result, retired } }: { readonly battle: Appearance }): ReactElement {
  const [icon, word] = RESULTS[result];
  const facts = [
    word,
    fighter.hits > 0 && counted(fighter.hits, 'hit'),
    fighter.partsLost > 0 && `${counted(fighter.partsLost, 'part')} lost`,
    retired ? 'fell last, and retired' : fighter.fell && 'fell',
  ];
  return (
    <a className={`card ${result}`} href={entryPage(entry.id)}>
      <Icon name={icon} />
      <span>
        <strong dir="auto">{entry.title}</strong> <small>{facts.filter(Boolean).join(', ')}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}

/** Not read again after this tab's own changes: those are keys typed on this page, and a veteran has many entries. */
function useRecord(id: string): UnitRecord | undefined {
  const [record, setRecord] = useState<UnitRecord>();
  useEffect(() => {
    const read = async (): Promise<void> => setRecord(recordOf(id, (await keeper.page(entriesOfUnit(id))).items));
    void read();
    return keeper.subscribe((news) => news === 'elsewhere' && void read());
  }, [id]);
  return record;
}

/** What the diary knows of a unit. */
export function History({ id }: { readonly id: string }): ReactNode {
  const record = useRecord(id);
  const isRetired = useRetired().has(id);
  const [showsAll, setShowsAll] = useState(false);
  if (!record) return null;
  const { battles, wins, hits, partsLost, honors } = record;
  const tallies = { Battles: battles.length, Wins: wins, Hits: hits, 'Parts lost': partsLost };
  return (
    <section className="history stack" aria-label="Its story">
      <h2>Its story</h2>
      {isRetired && <Notice icon="pause">Retired: it fell last, and rests until the season ends.</Notice>}
      {battles.length === 0 ? (
        <p className="quiet">No battles yet. Its hits and honors will be written here.</p>
      ) : (
        <dl className="tallies">
          {Object.entries(tallies).map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{count}</dd>
            </div>
          ))}
        </dl>
      )}
      {honors.length > 0 && (
        <ul className="honors row" aria-label="Honors">
          {[...new Set(honors)].map((honor) => {
            const times = honors.filter((other) => other === honor).length;
            return (
              <li key={honor}>
                <Icon name="star" />
                {HONOR_NAMES[honor]} {times > 1 && `×${times}`}
              </li>
            );
          })}
        </ul>
      )}
      {battles.slice(0, showsAll ? undefined : FIRST_BATTLES).map((battle) => (
        <BattleLink key={`${battle.entry.id}/${battle.fighter.id}`} battle={battle} />
      ))}
      {!showsAll && battles.length > FIRST_BATTLES && (
        <Button onClick={() => setShowsAll(true)}>All {battles.length} battles</Button>
      )}
    </section>
  );
}
