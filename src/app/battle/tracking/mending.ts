// Passes the players' corrections on to the scene.

import { cm, flatten } from '../../../geometry/units';
import { pieceOn } from '../../../referee/battle/board';
import { partIsHere, unitIsHere } from '../../../referee/camera/labels';
import { moveSighting, pointAt, type Sighting } from '../../../vision/reconstruct/sighting';
import { objectLabelled } from '../../../vision/track/objects/scene';
import { floor } from '../../floor/floor';
import { scene } from '../../floor/scene-store';
import { correctQuietly } from '../acts';
import { boardOf, NOT_POINTING, session } from '../session';
import { NOTHING_SAID, watch } from './watch';

export const nameUnit = (label: string, seen: Sighting): void =>
  scene.command(...unitIsHere(scene.state, label, seen, scene.freshId()));

export function swapNames(first: string, second: string): void {
  const [one, other] = [first, second].map((label) => objectLabelled(scene.state, label));
  if (one) scene.command({ type: 'edit', id: one.id, facts: { label: second, isKept: true } });
  if (other) scene.command({ type: 'edit', id: other.id, facts: { label: first, isKept: true } });
}

/** The players have just told the battle where a piece really is. */
export function tellScene(id: string, seen?: Sighting): void {
  const piece = pieceOn(boardOf(session.state), id);
  const own = objectLabelled(scene.state, id)?.sighting;
  const { calibration, following } = floor.state;
  const sighting = seen ?? (piece && own && moveSighting(own, piece.at));
  if (piece?.kind === 'unit' && sighting)
    scene.command(...unitIsHere(scene.state, id, sighting, scene.freshId(), true));
  if (piece?.kind === 'part' && calibration && following)
    scene.command(
      ...partIsHere(scene.state, id, pointAt(calibration, flatten(piece.at), cm(piece.at.z)), scene.freshId()),
    );
  const { link } = watch.state;
  watch.set({
    ...NOTHING_SAID,
    link: { agreed: { ...link.agreed, [id]: undefined }, due: { ...link.due, [id]: undefined }, carry: null },
  });
}

/** "That is no part": the battle's part goes back to where the rules put it, and is looked for again. */
export function disownPart(id: string): void {
  const [object, due] = [objectLabelled(scene.state, id), watch.state.link.due[id]];
  session.set(NOT_POINTING);
  if (object) scene.command({ type: 'remove', id: object.id });
  if (due) correctQuietly({ type: 'place', id, at: due.at });
  watch.set(NOTHING_SAID);
}

/** Answers a question with one of the missing objects, or with null for none of them. */
export const answerQuestion = (id: string, is: string | null): void =>
  scene.command(is ? { type: 'identify', id, is } : { type: 'edit', id, facts: { mayBe: [] } });
