import { createSetup } from '../../combat/battle/setup/create-setup';
import { modeOf } from '../../combat/battle/setup/modes';
import type { PlacingStep, SceneBattle } from '../../combat/battle/setup/scene-battle';
import { type Board, standingPieces, type UnitPiece } from './board';
import type { Muster } from './muster';

/** A scene's battle as a set-up that the players can still adjust. Its goals follow the toys, unless it gave them places. */
export function musterOfScene({ draft, title, placing, notes }: SceneBattle, id: string): Muster {
  const { armies, units, variants, randomizer, micro, centreToCentre, northDeg, weather, prize } = createSetup(draft);
  const placed = [...(draft.goals ?? []), ...(draft.objects ?? [])];
  return {
    id,
    scene: { id: draft.scene, title, placing, notes, placed: 0 },
    mode: modeOf(armies),
    armies,
    toys: draft.units.map((unit, index) => ({ ...unit, id: units[index].id, at: units[index].at })),
    terrain: draft.terrain ?? [],
    mission: draft.mission ?? { kind: 'wipeOut' },
    spots: Object.fromEntries(placed.map((thing) => [thing.id, thing.at])),
    variants,
    randomizer,
    micro,
    centreToCentre,
    northDeg,
    weather,
    prize,
  };
}

/** What the players are putting down now. Undefined once all is placed, and outside a scene. */
export const placingStepOf = ({ scene }: Muster): PlacingStep | undefined => scene?.placing[scene.placed];

export const withStepDone = (muster: Muster): Muster =>
  muster.scene ? { ...muster, scene: { ...muster.scene, placed: muster.scene.placed + 1 } } : muster;

/** Whether the diary has planned nothing differently between two set-ups of a scene. */
export function isSameScene(first: Muster, second: Muster): boolean {
  const planOf = ({ scene, toys, armies, mission, weather, variants }: Muster): string =>
    JSON.stringify([
      [scene?.id, scene?.placing.map(({ text }) => text), scene?.notes, mission.kind, weather, variants],
      armies.map(({ name, player }) => [name, player]),
      toys.map(({ rosterId, army }) => [rosterId, army]),
    ]);
  return first.scene !== undefined && planOf(first) === planOf(second);
}

/** The toys that go down in a step. A rider comes with its machine, and a late arrival later. */
export const piecesOfStep = (board: Board, { army }: Pick<PlacingStep, 'army'>): UnitPiece[] =>
  standingPieces(board).filter(({ unit }) => (army ?? unit.army) === unit.army && !unit.arrivesInRound);
