import { isCommandersCall } from '../../../combat/battle/commander/autoplay';
import type { Order } from '../../../combat/battle/commander/planner';
import type { Game } from '../../../combat/battle/log';
import { partsInReach, readyUnits } from '../../../combat/battle/queries/choices';
import { centreOf } from '../../../geometry/body';
import { type Board, type Piece, pieceOn } from '../../../referee/battle/board';
import { arrowMarks, type Mark, readyMarks, shadeMarks, trailMarks, windMarks } from '../../../referee/battle/marks';
import type { Plan } from '../../../referee/battle/plan';
import { piecesOfStep, placingStepOf } from '../../../referee/battle/scene-muster';
import { settings } from '../../settings';
import type { Session } from '../session';
import { actorIn } from '../taps';
import type { Mood } from './tokens';

export interface Highlights {
  readonly marks: readonly Mark[];
  readonly moods: Readonly<Record<string, Mood | undefined>>;
}

const inMood = (mood: Mood, ids: readonly (string | null | undefined)[]): Highlights['moods'] =>
  Object.fromEntries(ids.map((id) => [id, mood]));

/** The order in which a paused battle is put back: scenery first, since toys stand on it. A rider goes with its machine. */
export const piecesToPutBack = ({ pieces }: Board): Piece[] =>
  pieces.filter((piece) => piece.kind !== 'unit' || piece.unit.aboard === undefined);

function ofOrder(board: Board, { unit, ring, target }: Order): Highlights {
  const [from, aimedAt] = [unit, target].map((id) => pieceOn(board, id)?.at);
  const marks: Mark[] = [
    ...(from && ring ? [...arrowMarks('order', from, ring), { kind: 'spot', tone: 'order', at: ring } as const] : []),
    ...(from && aimedAt ? arrowMarks('shot', ring ?? from, aimedAt) : []),
  ];
  return { marks, moods: { ...inMood('target', [target]), [unit]: 'chosen' } };
}

function ofPlan({ aim }: Session, { outcome }: Plan): Highlights {
  const struck = outcome.events
    .flatMap((event) => (event.type === 'attack' && event.bystanders) || [])
    .map(({ unit }) => unit);
  const targets = typeof aim?.target === 'string' ? [aim.target, ...struck] : [];
  const ghost: Mark[] =
    aim && typeof aim.target !== 'string' && !aim.seen ? [{ kind: 'spot', tone: 'move', at: aim.target }] : [];
  return {
    marks: [...(outcome.marks ?? []), ...ghost],
    moods: { ...inMood('target', targets), ...inMood('chosen', [aim?.unit]) },
  };
}

function ofWaiting(state: Session, { battle }: Game): Highlights {
  const { waiting, turn } = battle;
  const actor = actorIn(state);
  const moods = {
    ...inMood('spent', turn?.used.filter((id) => !turn.active?.units.includes(id)) ?? []),
    ...inMood('ready', isCommandersCall(battle) ? [] : readyUnits(battle).map(({ id }) => id)),
    ...inMood('ready', actor ? partsInReach(battle, actor).map(({ part }) => part.id) : []),
    ...inMood('chosen', [actor ?? ('unit' in waiting ? waiting.unit : null)]),
  };
  const shade = actor && !settings.state.battleCamera ? shadeMarks(battle, actor) : [];
  return { marks: actor ? [...shade, ...readyMarks(battle, actor)] : [], moods: waiting.kind === 'over' ? {} : moods };
}

/** What to draw on the field, and which tokens stand out. */
export function highlightsOf(state: Session, board: Board, plan: Plan | null, order: Order | null): Highlights {
  const { stage, game, muster, putBack, tool, sheet, doubts } = state;
  const step = stage === 'muster' && placingStepOf(muster);
  const asked = sheet?.kind === 'who' ? sheet.seen : doubts.at(0)?.seen;
  if (asked) return { marks: [{ kind: 'spot', tone: 'order', at: centreOf(asked.body) }], moods: {} };
  if (stage === 'muster' && !tool) {
    const late = muster.toys.flatMap(({ id, arrivesInRound }) => (arrivesInRound ? [id] : []));
    const due = step ? piecesOfStep(board, step).map(({ id }) => id) : [];
    return { marks: [], moods: { ...inMood('spent', late), ...inMood('chosen', due) } };
  }
  if (stage === 'resume') {
    const piece = piecesToPutBack(board).at(putBack);
    return {
      marks: piece ? [{ kind: 'spot', tone: 'order', at: piece.at }] : [],
      moods: inMood('chosen', [piece?.id]),
    };
  }
  if (stage !== 'fight' || !game || tool)
    return { marks: [], moods: inMood('chosen', [tool?.kind === 'piece' ? tool.id : null]) };
  if (state.chores.length > 0) {
    const drops = state.chores.flatMap(({ kind, to }): Mark[] =>
      kind === 'partLost' && to ? [{ kind: 'spot', tone: 'part', at: to }] : [],
    );
    return { marks: [...trailMarks(state.chores), ...drops], moods: {} };
  }
  if (plan) return ofPlan(state, plan);
  const { marks, moods } = order ? ofOrder(board, order) : ofWaiting(state, game);
  return { marks: [...windMarks(board), ...marks, ...trailMarks(game.happenings)], moods };
}
