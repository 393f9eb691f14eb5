import type { ReactElement } from 'react';
import { formatAt } from '../../archive/catalogue';
import { UNITS } from '../../archive/shelves';
import type { RosterUnit } from '../../combat/campaign/roster';
import { dayOf, namesOf } from '../../combat/campaign/words';
import type { IncomingRecord } from '../../storage/merging';
import { counted } from '../../text/words';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { ClashList } from './clash-list';
import { closeImport, confirmImport, type ImportStep } from './importing';
import { Tally } from './tally';

/** Enough to know the backup by. */
const MOST_NAMES = 8;

interface GroupProps {
  readonly title: string;
  readonly arrivals: readonly IncomingRecord[];
}

function Group({ title, arrivals }: GroupProps): ReactElement | null {
  if (arrivals.length === 0) return null;
  const units = arrivals.filter(({ key }) => formatAt(key) === UNITS);
  return (
    <>
      <h3>{title}</h3>
      <Tally label={title} keys={arrivals.map(({ key }) => key)} />
      {units.length > 0 && (
        <p className="quiet">
          {units.slice(0, MOST_NAMES).map(({ key, value }, index) => (
            <span key={key}>
              {index > 0 && ', '}
              <bdi>{(value as RosterUnit).name}</bdi>
            </span>
          ))}
          {units.length > MOST_NAMES && ` and ${units.length - MOST_NAMES} more`}
        </p>
      )}
    </>
  );
}

function Deletions({ units }: { readonly units: readonly RosterUnit[] }): ReactElement | null {
  if (units.length === 0) return null;
  return (
    <Notice tone="problem">
      {namesOf(units)} will be deleted here too, as on the other phone. Deleted toys can be brought back from the
      roster.
    </Notice>
  );
}

/** What an import will do, before it does it. */
export function ImportSheet({ backup, arrivals, problem }: Extract<ImportStep, { kind: 'preview' }>): ReactElement {
  const having = (wanted: IncomingRecord['outcome']): IncomingRecord[] =>
    arrivals.filter(({ outcome }) => outcome === wanted);
  const [unread, lost] = [having('kept').length, backup.lostFiles.length];
  return (
    <BottomSheet title={`Backup of ${dayOf({ at: backup.madeAt })}`} onClose={closeImport}>
      <Group title="New here" arrivals={having('added')} />
      <Group title="Joined with yours" arrivals={having('changed').filter(({ deletes }) => !deletes)} />
      <Deletions units={arrivals.filter(({ deletes }) => deletes).map(({ value }) => value as RosterUnit)} />
      <Group title="Kept beside yours, on this screen" arrivals={having('aside')} />
      <ClashList arrivals={arrivals} />
      {unread > 0 && (
        <Notice icon="warning">
          It has {counted(unread, 'record')} that this app cannot open, to be kept untouched.
        </Notice>
      )}
      {lost > 0 && (
        <Notice tone="problem">It has {counted(lost, 'missing or damaged file')}. The rest can be read.</Notice>
      )}
      {problem && <Notice tone="problem">{problem}</Notice>}
      {arrivals.length === 0 ? (
        <>
          <Notice icon="check">There is nothing new in this backup.</Notice>
          <Button big onClick={closeImport}>
            Done
          </Button>
        </>
      ) : (
        <Button big tone="good" icon="plus" onClick={confirmImport}>
          {problem ? 'Try again' : 'Add it all'}
        </Button>
      )}
    </BottomSheet>
  );
}
