import './shell.css';
import { type ReactElement, Suspense, useEffect, useRef } from 'react';
import { KeepingNotice } from '../keeping/keeping-notice';
import { Progress, Stage } from '../kit/notice';
import { useAddress } from './address';
import { FlashBar } from './flash-bar';
import { NewsFlash } from './news-flash';
import { routeTo } from './routes';
import { ScreenGuard } from './screen-guard';
import { SharePrompt } from './share-prompt';
import { Tabs } from './tabs';

export function Shell(): ReactElement {
  const parts = useAddress();
  const address = parts.join('/');
  const route = routeTo(parts[0]);
  const main = useRef<HTMLElement>(null);
  const shown = useRef({ address, route });
  useEffect(() => {
    document.title = `${route.title} · Toy Rangefinder`;
    const before = shown.current;
    shown.current = { address, route };
    // Within a screen, focus stays where it is unless what held it has gone.
    const hasLostFocus = address !== before.address && document.activeElement === document.body;
    if (route === before.route && !hasLostFocus) return;
    main.current?.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [address, route]);
  const loading = (
    <Stage>
      <Progress label="Opening the toy box" />
    </Stage>
  );
  return (
    <div className="shell">
      <div className="shell-body">
        <KeepingNotice />
        <main ref={main} className="screen" tabIndex={-1} aria-label={route.title}>
          <ScreenGuard key={route.path} address={address}>
            <Suspense fallback={loading}>
              <route.Screen />
            </Suspense>
          </ScreenGuard>
        </main>
        <FlashBar address={address} />
        <NewsFlash />
        <SharePrompt />
      </div>
      <Tabs current={route} />
    </div>
  );
}
