// The referee's calls as plain sentences, for a voice or a screen reader.
import type { Order } from '../../combat/battle/commander/planner';
import type { Game } from '../../combat/battle/log';
import { needOf, promptOf } from '../../combat/battle/queries/prompt';
import { capital, gearName, inCm, listed } from '../../combat/battle/queries/words';
import type { Battle, Happening } from '../../combat/battle/state';
import { dieFacesOf } from '../../combat/rules/chance';
import type { Plan } from './plan';

/** The prompt or the weather's own line says these. */
const UNSAID: readonly Happening['kind'][] = ['over', 'corrected', 'blown', 'shaken'];

/** What the last tap brought about, and what comes next. */
export function callOf({ battle, happenings }: Game, order: Order | null): string {
  const told = happenings.filter(({ kind }) => !UNSAID.includes(kind)).map(({ text }) => text);
  return [...told, order?.text ?? promptOf(battle)].join(' ');
}

/** What is used, how far it is, and what comes of trying. */
export function planText(battle: Battle, { unknown, option, outcome, branches }: Plan): string {
  if (unknown) return `How strong is the ${gearName(unknown)}? Pick its picture.`;
  const { gapCm, problem, bounce, why, step } = outcome;
  const need = step ? [`${capital(needOf(step, battle.options.randomizer))}.`] : [];
  const verdict = problem?.message ?? bounce ?? [...(why ? [`${why}.`] : []), ...need].join(' ');
  return `${option.label}, ${inCm(gapCm)}. ${branches.length > 0 ? 'Too close to call. Which is it?' : verdict}`.trim();
}

const FACE_WORDS = ['one', 'two', 'three', 'four', 'five', 'six'];

/** The one line that a child with a die in hand needs to hear. Null while the aim is still a question. */
export function spokenAim(
  { options: { randomizer } }: Battle,
  { unknown, option, outcome, branches }: Plan,
): string | null {
  const { problem, bounce, why, step } = outcome;
  if (unknown) return null;
  if (branches.length > 0) return 'Too close to call!';
  if (problem || bounce) return problem?.message ?? bounce ?? null;
  const title = why?.split(',')[0];
  if (!step) return title ? `${title}: sure hit!` : null;
  const faces = listed(
    dieFacesOf(step).map((face) => FACE_WORDS[face - 1]),
    'or',
  );
  return `${title ?? option.label}: ${randomizer === 'die' ? faces : needOf(step, randomizer)}!`;
}
