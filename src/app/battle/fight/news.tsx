import type { ReactElement } from 'react';
import type { Game } from '../../../combat/battle/log';
import type { Happening } from '../../../combat/battle/state';
import { newsOf } from '../../../referee/battle/news';
import { DieFace } from '../../kit/dice';
import { Icon, type IconName } from '../../kit/icon';
import { Says } from '../../map/says';

const ICONS: Partial<Record<Happening['kind'], IconName>> = {
  moved: 'move',
  attacked: 'swords',
  bounced: 'shield',
  hit: 'burst',
  partLost: 'wrench',
  partMoved: 'wrench',
  recovered: 'wrench',
  crippled: 'burst',
  destroyed: 'burst',
  slid: 'next',
  mission: 'flag',
  arrived: 'plus',
  weather: 'next',
};

/** What the last tap brought about. Each line's mark has the colour of its arrow on the floor. */
export function News({ game: { happenings, log } }: { readonly game: Game }): ReactElement | null {
  const news = newsOf(happenings).map((happening, line) => ({ ...happening, key: `${log.entries.length}/${line}` }));
  if (news.length === 0) return null;
  return (
    <ul className="news">
      {news.map(({ key, kind, text, roll }) => (
        <li key={key} data-kind={kind}>
          <span className="pop" aria-hidden="true">
            {roll && 'face' in roll ? <DieFace face={roll.face} /> : <Icon name={ICONS[kind] ?? 'star'} />}
          </span>
          <Says text={text} />
        </li>
      ))}
    </ul>
  );
}
