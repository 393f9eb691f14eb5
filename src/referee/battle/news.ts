import type { Happening } from '../../combat/battle/state';

/** The banner, the prompt or the weather's own line says these already. */
const SHOWN_ELSEWHERE: readonly Happening['kind'][] = ['turn', 'over', 'corrected', 'blown', 'shaken'];
const WOUNDS: readonly Happening['kind'][] = ['partLost', 'crippled', 'destroyed'];

/** What is worth a line on a small screen: a roll or a wound says all that led up to it. */
export function newsOf(happenings: readonly Happening[]): Happening[] {
  const isOvertaken = ({ kind, unit }: Happening, index: number): boolean => {
    const later = happenings.slice(index + 1);
    if (kind === 'hit') return later.some((next) => next.unit === unit && WOUNDS.includes(next.kind));
    if (kind === 'moved') return later.some((next) => next.kind === 'rolled' && next.purpose === 'hit');
    return kind === 'attacked' && later.some(({ purpose }) => purpose === 'dodge');
  };
  return happenings.filter(
    (happening, index) => !SHOWN_ELSEWHERE.includes(happening.kind) && !isOvertaken(happening, index),
  );
}
