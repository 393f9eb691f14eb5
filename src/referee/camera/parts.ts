// From the scene to the battle: which small thing on the floor is which loose part.
import type { Game } from '../../combat/battle/log';
import { gapToSpot, unitOf } from '../../combat/battle/queries/lookup';
import { capital, gearName, the } from '../../combat/battle/queries/words';
import type { Battle, LoosePart } from '../../combat/battle/state';
import { minBy } from '../../geometry/statistics';
import type { TablePoint } from '../../geometry/units';
import { distance2, distance3 } from '../../geometry/vector';
import { objectLabelled, objectWithId, placeOf, type Scene } from '../../vision/track/objects/scene';
import { LEAST_CHANGE_CM } from '../battle/sightings';
import { dueAt, type Proposals } from './link';

/** A part that lands this many centimetres from where an older one should lie is that one, whoever seemed to drop it. */
const BOUNCE_CM = 15;

/** "knight's helmet". */
export const partName = (battle: Battle, part: LoosePart): string =>
  `${unitOf(battle, part.owner).name}'s ${gearName(part)}`;

/** From the owner's edge, as its reach is measured. */
export function whereIs(battle: Battle, part: LoosePart): string {
  const owner = unitOf(battle, part.owner);
  const awayCm = Math.round(gapToSpot(battle, owner, part.at));
  return `${capital(the({ name: partName(battle, part) }))} lies ${awayCm} cm from ${the(owner)}.`;
}

/** The loose parts, in the order that they are asked for: the awake unit's, its side's, and then the rest. */
export function partsToSeek(battle: Battle, actor: string | null): LoosePart[] {
  const rank = ({ owner }: LoosePart): number =>
    Number(owner !== actor) + Number(unitOf(battle, owner).army !== battle.turn?.army);
  return battle.loose.toSorted((a, b) => rank(a) - rank(b));
}

/** The battle knows whose part has just flown better than the tracker does. */
function claimant(
  { happenings }: Game,
  missing: readonly LoosePart[],
  ownerLabel: string | null | undefined,
  at: TablePoint,
): LoosePart | undefined {
  const awayCm = (part: LoosePart): number => distance2(part.at, at);
  const hasJustFlown = ({ id }: LoosePart): boolean => happenings.some(({ part, to }) => part === id && to);
  const isOwn = ({ owner }: LoosePart): boolean => owner === ownerLabel;
  const tests = [
    (part: LoosePart) => isOwn(part) && hasJustFlown(part),
    isOwn,
    hasJustFlown,
    (part: LoosePart) => awayCm(part) <= BOUNCE_CM,
  ];
  return tests.map((test) => minBy(missing.filter(test), awayCm)).find(Boolean);
}

/** Whether a part that the battle does not know of has just come off a unit's toy. */
export function hasShedPart(scene: Scene, unit: string): boolean {
  const toy = objectLabelled(scene, unit);
  return scene.objects.some(
    ({ kind, label, owner, visibility }) =>
      kind === 'part' && !label && visibility === 'seen' && toy && owner === toy.id,
  );
}

export function proposeForParts({ places, commands, remarks, link }: Proposals, game: Game, scene: Scene): void {
  const { battle } = game;
  const { waiting, loose } = battle;
  let missing = loose.filter(({ id }) => !objectLabelled(scene, id));
  for (const object of scene.objects.filter(({ kind, visibility }) => kind === 'part' && visibility !== 'gone')) {
    const [{ id, label, owner }, at] = [object, placeOf(object)];
    const known = loose.find((part) => part.id === label);
    const part =
      known ?? (owner && !label ? claimant(game, missing, objectWithId(scene, owner)?.label, at) : undefined);
    // An eager child throws the part before the battle has heard which one it was. Anything else is a scrap.
    const isUndecided = !label && (waiting.kind === 'lose' || waiting.kind === 'roll');
    if (!part && (label || owner) && !isUndecided)
      commands.push({ type: 'edit', id, facts: { label: null, owner: null } });
    if (!part) continue;
    if (!known || (object.visibility === 'seen' && distance3(at, part.at) >= LEAST_CHANGE_CM))
      places.push({ type: 'place', id: part.id, at });
    if (known) continue;
    missing = missing.filter((other) => other !== part);
    link.due[part.id] = dueAt(game, part.at);
    commands.push({ type: 'edit', id, facts: { label: part.id } });
    remarks.push({ tone: 'news', text: `Found ${the({ name: partName(battle, part) })}!` });
  }
  const owed = waiting.kind === 'lose' ? waiting.unit : missing.at(-1)?.owner;
  const partDueFrom = (owed && objectLabelled(scene, owed)?.id) || null;
  if (partDueFrom !== scene.partDueFrom) commands.push({ type: 'set', scene: { partDueFrom } });
}
