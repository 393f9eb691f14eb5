import type { ReactElement } from 'react';
import { ENTRIES } from '../../../archive/shelves';
import type { DuelResult } from '../../../base-battle/duel';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { Button } from '../../kit/button';
import { visit } from '../../shell/address';
import { entryPage } from '../../war/diary-links';

async function write(result: DuelResult): Promise<void> {
  const [{ reportDuel }, { record }] = await Promise.all([import('./duel-report'), import('../../war/writing')]);
  await record(reportDuel(result));
}

/** Puts a game of Base battle in the diary, and from then on leads to its page. */
export function DuelButton({ result }: { readonly result: DuelResult }): ReactElement {
  const isWritten = useKept(async () => (await keeper.get(ENTRIES, result.id)) !== undefined, [result.id]);
  return (
    <>
      <Button
        tone={isWritten ? 'good' : 'plain'}
        icon={isWritten ? 'check' : 'book'}
        aria-label={isWritten ? 'Read it in the diary' : 'Put it in the diary'}
        onClick={() => (isWritten ? visit(entryPage(result.id)) : void write(result))}
      >
        Diary
      </Button>
      <span className="for-screen-readers" aria-live="polite">
        {isWritten && 'It is in the diary.'}
      </span>
    </>
  );
}
