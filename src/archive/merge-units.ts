// Two copies of a roster unit as one. Fields merge one by one, but a part's id, a portrait and its badges hang together.

import type { Gear } from '../combat/battle/setup/setup';
import type { RosterUnit } from '../combat/campaign/roster';
import { allGear, isSpare } from '../combat/campaign/roster-edits';
import { distance2 } from '../geometry/vector';
import { type Edited, hasNews, isConcurrent, isOneSided, latestOf, mergeEdited, unite } from './edits';
import { isSame } from './plain';

interface UnitCopy extends Edited {
  readonly value: RosterUnit;
}

/** Badges further apart than this share of the portrait point at different things. */
const APART_SHARE = 0.15;

const timeOf = ({ edits }: UnitCopy, ...paths: string[]): number =>
  Math.max(...paths.map((path) => latestOf(edits[path] ?? {})));

/** Each phone has given one id to a thing of its own, as when both name the same spare part. */
function isTakenTwice(id: string, ours: UnitCopy, theirs: UnitCopy): boolean {
  const [own, other] = [ours, theirs].map(({ value }) =>
    allGear(value).find((gear) => gear.id === id && !isSpare(value, gear)),
  );
  const isAgreed = ['parts', 'builtIn'].some((list) => isOneSided(`${list}/${id}`, ours.edits, theirs.edits));
  const isUnaware =
    isConcurrent('parts', ours.edits, theirs.edits) ||
    isConcurrent('spots', ours.edits, theirs.edits) ||
    isConcurrent('builtIn', ours.edits, theirs.edits);
  if (!own || !other || isAgreed || !isUnaware) return false;
  const [here, there] = [ours.value.spots[id], theirs.value.spots[id]];
  const isApart =
    here && there && isSame(ours.value.portrait, theirs.value.portrait) && distance2(here, there) > APART_SHARE;
  return own.kind !== other.kind || (Boolean(isApart) && isConcurrent(`parts/${id}`, ours.edits, theirs.edits));
}

/** The earlier copy, with its thing moved to a part that is spare on both phones, or else to a new one. */
function movedAside(id: string, earlier: UnitCopy, later: UnitCopy): UnitCopy {
  const { value, edits } = earlier;
  const list = value.parts.some((part) => part.id === id) ? 'parts' : 'builtIn';
  const isFree = (part: Gear): boolean =>
    isSpare(value, part) && later.value.parts.some((other) => other.id === part.id && isSpare(later.value, other));
  const [spare] =
    list === 'parts'
      ? value.parts
          .filter(isFree)
          .map((part) => part.id)
          .sort()
      : [];
  const to = spare ?? `${id}-${timeOf(earlier, list).toString(36)}`;
  const gear = value[list].filter((own) => own.id !== to).map((own) => (own.id === id ? { ...own, id: to } : own));
  const spots = Object.fromEntries(Object.entries(value.spots).map(([key, spot]) => [key === id ? to : key, spot]));
  // The move outranks the other phone's spare, and the id that is left behind gives way to the other phone's thing.
  const { [`parts/${id}`]: left, ...rest } = edits;
  const news = unite(left, edits[list]);
  const moved = {
    ...rest,
    [`${list}/${to}`]: unite(later.edits[`${list}/${to}`], news),
    ...(list === 'builtIn' && { [`builtIn/${id}`]: unite(news, later.edits.parts) }),
  };
  return { value: { ...value, [list]: gear, spots }, edits: moved };
}

function withPartsApart(ours: UnitCopy, theirs: UnitCopy): [UnitCopy, UnitCopy] {
  const oursIsLater = timeOf(ours, 'parts', 'builtIn') >= timeOf(theirs, 'parts', 'builtIn');
  const ids = allGear(ours.value)
    .map(({ id }) => id)
    .filter((id) => isTakenTwice(id, ours, theirs))
    .sort();
  const earlier = ids.reduce(
    (copy, id) => movedAside(id, copy, oursIsLater ? ours : theirs),
    oursIsLater ? theirs : ours,
  );
  return oursIsLater ? [ours, earlier] : [earlier, theirs];
}

/** Badges stay with the picture that they were placed on, and a picture that loses is kept beside the winner. */
function withPortraitsKept(merged: RosterUnit, ours: UnitCopy, theirs: UnitCopy): RosterUnit {
  if (isSame(ours.value.portrait, theirs.value.portrait)) return merged;
  const [winner, loser] = isSame(merged.portrait, ours.value.portrait) ? [ours, theirs] : [theirs, ours];
  const { portrait, spots } = loser.value;
  const hasOwnWork =
    isConcurrent('portrait', ours.edits, theirs.edits) || hasNews(loser.edits.spots ?? {}, winner.edits.spots ?? {});
  const others = merged.otherPortraits.filter(
    ({ id }) => id !== merged.portrait?.picture && !(hasOwnWork && id === portrait?.picture),
  );
  const kept = portrait && hasOwnWork ? [{ id: portrait.picture, portrait, spots }] : [];
  return { ...merged, spots: winner.value.spots, otherPortraits: [...others, ...kept] };
}

/** The merge, and the two copies as they went into it. */
export function mergeUnits(first: Edited, second: Edited): [merged: Edited, ours: Edited, theirs: Edited] {
  const [ours, theirs] = withPartsApart(first as UnitCopy, second as UnitCopy);
  const { value, edits } = mergeEdited(ours, theirs);
  // What was moved aside is no longer in its copy's edits, and must still count as seen.
  const seen = [first.edits, second.edits]
    .flatMap((own) => Object.keys(own))
    .map((path) => [path, unite(edits[path], unite(first.edits[path], second.edits[path]))]);
  return [
    { value: withPortraitsKept(value as RosterUnit, ours, theirs), edits: { ...edits, ...Object.fromEntries(seen) } },
    ours,
    theirs,
  ];
}
