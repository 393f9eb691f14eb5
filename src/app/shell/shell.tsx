import './shell.css';
import { type ReactElement, Suspense, useEffect } from 'react';
import { Icon } from '../kit/icon';
import { Progress, Stage } from '../kit/notice';
import { linkTo, useAddress } from './address';
import { ROUTES, type Route } from './routes';
import { ScreenGuard } from './screen-guard';

function Tabs({ current }: { readonly current: Route }): ReactElement | null {
  const tabs = ROUTES.filter((route) => route.icon);
  if (tabs.length < 2) return null;
  return (
    <nav className="tabs" aria-label="Screens">
      {tabs.map(({ path, title, icon }) => (
        <a key={path} href={linkTo(path)} aria-current={path === current.path ? 'page' : undefined}>
          {icon && <Icon name={icon} />}
          {title}
        </a>
      ))}
    </nav>
  );
}

export function Shell(): ReactElement {
  const [path] = useAddress();
  const route = ROUTES.find((candidate) => candidate.path === path) ?? ROUTES[0];
  useEffect(() => {
    document.title = `${route.title} · Toy Rangefinder`;
  }, [route]);
  const loading = (
    <Stage>
      <Progress label="Opening the toy box" />
    </Stage>
  );
  return (
    <div className="shell">
      <main className="screen">
        <ScreenGuard key={route.path}>
          <Suspense fallback={loading}>
            <route.Screen />
          </Suspense>
        </ScreenGuard>
      </main>
      <Tabs current={route} />
    </div>
  );
}
