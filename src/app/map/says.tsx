import { inPlayersUnit } from '../../referee/battle/lengths';
import { settings } from '../settings';
import { useStore } from '../store';

/** One of the referee's sentences, in the players' unit of length. */
export function Says({ text }: { readonly text: string }): string {
  return inPlayersUnit(text, useStore(settings).inches);
}
