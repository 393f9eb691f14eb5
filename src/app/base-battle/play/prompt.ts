import { lessonFor } from '../../../base-battle/outlook';
import type { Held } from '../../../base-battle/picking';
import type { DuelHappening } from '../../../base-battle/rules/happening';
import type { DuelMove } from '../../../base-battle/rules/move';
import type { PlayerView } from '../../../base-battle/rules/view';
import { endingText, LESSONS, type Names, OFFERS, TROOP_WORDS, turnText } from '../words';

/** The bubble under the board. */
export interface DuelPrompt {
  readonly headline?: string;
  readonly text: string;
  readonly isProblem?: boolean;
}

interface DuelMoment {
  readonly view: PlayerView;
  readonly names: Names;
  readonly history: readonly (readonly DuelHappening[])[];
  /** The viewer's: none while the curtain is down or the bot is playing. */
  readonly moves: readonly DuelMove[];
  readonly held: Held;
  readonly isCurtainDown: boolean;
  readonly isTeaching: boolean;
}

function turnPrompt({ view, names, history, moves, isTeaching }: DuelMoment): DuelPrompt {
  const lesson = lessonFor(view, moves);
  const news = turnText(history.at(-2) ?? [], names);
  // A lost troop shows nowhere on the board, so it must be said.
  const wasSabotaged = history.at(-2)?.some(({ kind }) => kind === 'sabotaged');
  const teaches = isTeaching && (!wasSabotaged || lesson === 'defend');
  return { headline: 'Your turn!', text: teaches || !news ? LESSONS[lesson] : news };
}

export function promptFor(moment: DuelMoment): DuelPrompt {
  const { view, names, history, held, moves, isCurtainDown } = moment;
  const { active, step, result, sides } = view;
  const news = turnText(history.findLast((turn) => turn.length > 0) ?? [], names);
  if (result) {
    const text = endingText(result.ending, result.winner, names, sides[0].medals === sides[1].medals);
    return { headline: `${names[result.winner]} wins!`, text };
  }
  if (isCurtainDown) return { headline: `Pass the phone to ${names[active]}.`, text: news };
  if (held && 'troop' in held) {
    const { name, text } = TROOP_WORDS[held.troop];
    const isStranded = moves.length > 0 && !moves.some((move) => move.kind === 'place' && move.troop === held.troop);
    return { headline: `${name}:`, text: isStranded ? `${text} It cannot go anywhere now.` : text };
  }
  if (held) return { text: 'Now tap where it should land.' };
  if (active !== view.viewer) return { headline: `${names[active]} is thinking…`, text: news };
  return step === 'turn' || step === 'over' ? turnPrompt(moment) : { text: OFFERS[step].text };
}
