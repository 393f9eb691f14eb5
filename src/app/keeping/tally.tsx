import type { ReactElement } from 'react';
import { OWN_TERRAINS, SAVED_DUEL } from '../../archive/base-battle';
import { CARRIED_SETTINGS } from '../../archive/carried-settings';
import { formatAt } from '../../archive/catalogue';
import type { Format } from '../../archive/format';
import { MUSTER } from '../../archive/muster';
import { PAUSED_BATTLE } from '../../archive/paused-battle';
import { ENTRIES, LOGS, PICTURES, SEASONS, UNITS } from '../../archive/shelves';
import { counted } from '../../text/words';
import { Icon, type IconName } from '../kit/icon';

interface RecordKind {
  readonly format: Format<unknown>;
  readonly icon: IconName;
  readonly words: (count: number) => string;
}

const KINDS: readonly RecordKind[] = [
  { format: UNITS, icon: 'toy', words: (count) => counted(count, 'unit') },
  { format: SEASONS, icon: 'book', words: (count) => counted(count, 'season') },
  { format: ENTRIES, icon: 'swords', words: (count) => counted(count, 'battle') },
  { format: LOGS, icon: 'play', words: (count) => counted(count, 'replay') },
  { format: PICTURES, icon: 'photo', words: (count) => counted(count, 'picture') },
  { format: PAUSED_BATTLE, icon: 'pause', words: () => 'Latest battle' },
  { format: MUSTER, icon: 'map', words: () => 'Battle set-up' },
  { format: SAVED_DUEL, icon: 'flag', words: () => 'Base battle game' },
  { format: OWN_TERRAINS, icon: 'hill', words: () => 'Own terrains' },
  { format: CARRIED_SETTINGS, icon: 'check', words: () => 'Settings' },
];

/** How many of each kind of thing these keys hold, as stickers. */
export function Tally({ label, keys }: { readonly label: string; readonly keys: readonly string[] }): ReactElement {
  const formats = keys.map(formatAt);
  return (
    <ul className="tally" aria-label={label}>
      {KINDS.map(({ format, icon, words }) => {
        const count = formats.filter((other) => other === format).length;
        return (
          count > 0 && (
            <li key={format.name}>
              <Icon name={icon} />
              {words(count)}
            </li>
          )
        );
      })}
    </ul>
  );
}
