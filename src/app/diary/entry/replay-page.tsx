import { lazy, type ReactNode, Suspense } from 'react';
import { ENTRIES, LOGS } from '../../../archive/shelves';
import { keeper } from '../../keeping/keeper';
import { useKept } from '../../keeping/use-kept';
import { Notice, Progress } from '../../kit/notice';
import { entryPage } from '../../war/diary-links';
import { Missing, PageHeader } from '../pieces';

const Replay = lazy(() => import('../replay/replay'));

export function ReplayPage({ id, step }: { readonly id: string; readonly step?: number }): ReactNode {
  const kept = useKept(() => Promise.all([keeper.get(ENTRIES, id), keeper.get(LOGS, id)]), [id]);
  if (!kept) return null;
  const [entry, log] = kept;
  if (!entry) return <Missing what="entry" />;
  return (
    <div className="page">
      <PageHeader back={entryPage(id)} over="Replay">
        <bdi>{entry.title}</bdi>
      </PageHeader>
      {log ? (
        <Suspense fallback={<Progress label="Laying out the toys" />}>
          <Replay {...{ log, step }} scraps={entry.scraps} />
        </Suspense>
      ) : (
        <Notice>There is no record of this battle’s moves, but its story is safe.</Notice>
      )}
    </div>
  );
}
