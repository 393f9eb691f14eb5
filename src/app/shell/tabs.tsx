import type { ReactElement } from 'react';
import { Icon } from '../kit/icon';
import { offline } from '../offline/status';
import { useStore } from '../store';
import { linkTo } from './address';
import { ROUTES, type ScreenRoute } from './routes';

export function Tabs({ current }: { readonly current: ScreenRoute }): ReactElement {
  const hasNews = useStore(offline).update === 'ready';
  const moreIs = current.path === 'more' ? 'page' : !current.icon;
  return (
    <nav className="tabs" aria-label="Screens">
      {ROUTES.map(
        ({ path, title, icon }) =>
          icon && (
            <a key={path} href={linkTo(path)} aria-current={path === current.path && 'page'}>
              <Icon name={icon} />
              {title}
            </a>
          ),
      )}
      <a className="to-more" href={linkTo('more')} aria-current={moreIs}>
        <Icon name="more" />
        More
        {hasNews && <span className="news-dot pop" role="img" aria-label="A new version" />}
      </a>
    </nav>
  );
}
