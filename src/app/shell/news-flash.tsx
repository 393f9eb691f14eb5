import { type ReactElement, useEffect, useState } from 'react';
import { Icon } from '../kit/icon';
import { type OfflineStatus, offline } from '../offline/status';
import { useStore } from '../store';

/** Time for a slow reader. */
const SHOWN_MS = 5000;

function newsIn({ files, update, isNewlyKept }: OfflineStatus): string | null {
  if (update !== 'none') return update === 'ready' ? 'A new version is in More' : null;
  return files === 'kept' && isNewlyKept ? 'Ready to play offline' : null;
}

/** Says each piece of news once, for a moment, and lets taps through. The More screen keeps it. */
export function NewsFlash(): ReactElement {
  const news = newsIn(useStore(offline));
  const [told, setTold] = useState<string | null>(null);
  useEffect(() => {
    const timer = news ? setTimeout(() => setTold(news), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <aside className="news-flash" aria-live="polite" aria-label="News">
      {news && news !== told && (
        <p className="pop">
          <Icon name="check" />
          {news}
        </p>
      )}
    </aside>
  );
}
