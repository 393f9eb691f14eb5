import type { ReactElement } from 'react';
import type { Clash } from '../../archive/clashes';
import type { Entry } from '../../combat/campaign/entry';
import type { RosterUnit } from '../../combat/campaign/roster';
import type { Season } from '../../combat/campaign/season';
import type { IncomingRecord } from '../../storage/merging';

const WHOSE: Readonly<Record<Clash['loser'], string>> = { ours: 'this phone’s', theirs: 'the backup’s' };

function nameOf(record: RosterUnit | Season | Entry): string {
  if ('name' in record) return record.name;
  return 'number' in record ? `Season ${record.number}` : record.title;
}

/** All that an import will drop, however long the list. */
export function ClashList({ arrivals }: { readonly arrivals: readonly IncomingRecord[] }): ReactElement | null {
  const lines = arrivals.flatMap(({ key, value, clashes = [] }) =>
    clashes.map((clash, index) => ({
      ...clash,
      key: `${key}/${index}`,
      name: nameOf(value as RosterUnit | Season | Entry),
    })),
  );
  if (lines.length === 0) return null;
  return (
    <>
      <h3>Changed on both phones</h3>
      <p className="quiet">Only the later change can stay. These will go:</p>
      <ul className="clashes" aria-label="These will go">
        {lines.map(({ key, name, loser, what, words }) => (
          <li key={key}>
            <strong>
              <bdi>{name}</bdi>:
            </strong>{' '}
            {WHOSE[loser]} {what} {words && <q dir="auto">{words}</q>}
          </li>
        ))}
      </ul>
    </>
  );
}
