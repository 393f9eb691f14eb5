// The one step from the scene to the battle. It is pure, and asks for nothing when the two agree.

import { type Game, undo } from '../../combat/battle/log';
import type { Scene } from '../../vision/track/objects/scene';
import { standingPieces } from '../battle/board';
import { amend } from '../battle/flow';
import type { BattleLink, Proposals, Situation } from './link';
import { proposeForParts } from './parts';
import { proposeForUnit } from './units';

export function propose(situation: Situation, scene: Scene, link: BattleLink): Proposals {
  const { board, game } = situation;
  const proposals: Proposals = {
    ...{ move: null, places: [], commands: [], remarks: [], handled: null },
    link: { agreed: { ...link.agreed }, due: { ...link.due }, carry: link.carry, trails: { ...link.trails } },
  };
  const standing = standingPieces(board);
  for (const object of scene.objects) {
    const { id, label, kind, visibility } = object;
    const piece = standing.find((each) => each.id === label);
    if (piece) proposeForUnit(proposals, situation, piece, object);
    // A fallen toy keeps its name until it is lifted away, in case its fall is undone.
    else if (label && game && kind !== 'part' && visibility === 'gone') proposals.commands.push({ type: 'remove', id });
  }
  if (game) proposeForParts(proposals, game, scene);
  return proposals;
}

/** Takes back the last tap, but not what the camera has seen meanwhile of things that the tap never moved. */
export function undoKeepingPlaces(game: Game): Game {
  const moved = game.happenings.flatMap(({ unit, part, to }) => (to ? [part ?? unit] : []));
  const [first, ...later] = game.log.entries.at(-1) ?? [];
  const own = first?.type === 'place' ? [first.id] : moved;
  return later
    .filter((event) => event.type === 'place' && !own.includes(event.id))
    .reduce((earlier, event) => amend(earlier, [event]), undo(game));
}
