import './backup.css';
import { type ReactElement, useEffect, useState } from 'react';
import { Contents, openRow, type Row, shelfAt } from '../../archive/catalogue';
import { makeRecord } from '../../archive/format';
import { PICTURES } from '../../archive/picture';
import { homeOf } from '../../archive/shelf';
import { dayOf } from '../../combat/campaign/words';
import { readEverything } from '../../storage/backups';
import { Button } from '../kit/button';
import { Notice, Progress } from '../kit/notice';
import { InstallOffer } from '../offline/install-offer';
import { goTo } from '../shell/address';
import { useStore } from '../store';
import { ChooseBackup } from './choose-backup';
import { type Exported, saveBackup } from './exporting';
import { backupHistory } from './history';
import { ImportSheet } from './import-sheet';
import { closeImport, importing, openBackup } from './importing';
import { keeper } from './keeper';
import { LostAndFound } from './lost-and-found';
import type { BackupHistory } from './reminder';
import { Tally } from './tally';
import { ToyChest } from './toy-chest';
import { useKept } from './use-kept';

interface BackupStock {
  readonly contents: Contents;
  /** Of the records that are in use. */
  readonly keys: readonly string[];
}

async function takeStock(): Promise<BackupStock> {
  const rows: Row[] = [];
  // Pictures are only counted, so a sound one's bytes are let go.
  const blank = makeRecord(PICTURES, { type: 'image/png', bytes: new ArrayBuffer(0) });
  for await (const row of (await readEverything(keeper)).rows)
    rows.push(shelfAt(row[0]) === PICTURES && openRow(row).kind === 'loaded' ? [row[0], blank] : row);
  const contents = new Contents(rows);
  const unread = new Set(contents.unreadable.map(({ key }) => key));
  return { contents, keys: rows.map(([key]) => key).filter((key) => homeOf(key) === key && !unread.has(key)) };
}

function historyLine({ backedUpAt, changedAt }: BackupHistory): string {
  if (backedUpAt === null) return 'Your toys and their story live only on this device. Pack them into one file.';
  const day = dayOf({ at: new Date(backedUpAt).toISOString() });
  return `Last backup: ${day}. ${changedAt === null ? 'It holds everything.' : 'You have played since.'}`;
}

function PackCard({ stock }: { readonly stock: BackupStock | undefined }): ReactElement {
  const history = useStore(backupHistory);
  const [packing, setPacking] = useState<Exported | 'busy' | null>(null);
  const isEmpty = stock?.contents.isEmpty === true;
  const pack = async (): Promise<void> => {
    if (packing === 'busy') return;
    setPacking('busy');
    setPacking(await saveBackup());
  };
  return (
    <section className="card stack pack" aria-label="Back up">
      <ToyChest isShut={!isEmpty && history.backedUpAt !== null && history.changedAt === null} />
      <p>{isEmpty ? 'There is nothing to pack yet.' : historyLine(history)}</p>
      <Button big tone="good" icon="shield" disabled={isEmpty} onClick={pack}>
        Save a backup
      </Button>
      {packing === 'busy' && <Progress label="Packing" />}
      {packing && packing !== 'busy' && (
        <Notice tone={packing.isProblem ? 'problem' : 'hint'}>{packing.message}</Notice>
      )}
      {stock && <Tally label="On this device" keys={stock.keys} />}
    </section>
  );
}

function UnpackCard(): ReactElement {
  const { step } = useStore(importing);
  useEffect(() => () => void (importing.state.step.kind === 'done' && closeImport()), []);
  return (
    <section className="card stack" aria-label="Import">
      <h2>Unpack one</h2>
      <p className="quiet">A backup joins what is here. You see first what will change.</p>
      {step.kind === 'reading' || step.kind === 'importing' ? (
        <Progress label="Unpacking" />
      ) : (
        <ChooseBackup onChosen={openBackup} />
      )}
      {step.kind === 'refused' && (
        <Notice tone="problem">
          <bdi>{step.fileName}</bdi> {step.advice}
        </Notice>
      )}
      {step.kind === 'preview' && <ImportSheet {...step} />}
      {step.kind === 'done' && (
        <Notice
          icon="check"
          action={
            <Button icon="book" onClick={() => goTo('diary')}>
              Open the diary
            </Button>
          }
        >
          Imported. Welcome home!
        </Notice>
      )}
    </section>
  );
}

export default function BackupScreen(): ReactElement {
  const stock = useKept(takeStock, []);
  const { backedUpAt, changedAt } = useStore(backupHistory);
  // An installed app starts empty, so the install is offered only when nothing would be left behind.
  const isSafe = backedUpAt !== null && changedAt === null;
  return (
    <div className="backup-screen">
      <h1>Keep it safe</h1>
      <PackCard stock={stock} />
      <div className="stack">
        {isSafe && <InstallOffer />}
        <UnpackCard />
        {stock && <LostAndFound contents={stock.contents} />}
      </div>
    </div>
  );
}
