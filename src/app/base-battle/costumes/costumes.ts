import { COLOURS, type Player, TROOPS, type TroopPiece } from '../../../base-battle/troops';
import type { RosterUnit } from '../../../combat/campaign/roster';
import { byBulk } from '../../../combat/campaign/roster-armies';

/** By `troopKey`: the roster unit whose portrait the troop wears. */
export type Costumes = Readonly<Record<string, string>>;

export const troopKey = ({ owner, troop }: TroopPiece): string => `${COLOURS[owner]}-${troop}`;

/** With no unit, the troop goes back to its drawing. */
export function withCostume(costumes: Costumes, piece: TroopPiece, unit: RosterUnit | undefined): Costumes {
  const { [troopKey(piece)]: _, ...others } = costumes;
  return unit ? { ...others, [troopKey(piece)]: unit.id } : others;
}

/** The biggest toy dresses the strongest troop. No toy dresses two, so that a picture always means one strength. */
export function withArmyWorn(costumes: Costumes, owner: Player, units: readonly RosterUnit[]): Costumes {
  const ranked = units.filter(({ portrait }) => portrait).sort(byBulk);
  return TROOPS.toReversed().reduce(
    (worn, troop, rank) => withCostume(worn, { owner, troop }, ranked.at(rank)),
    costumes,
  );
}
