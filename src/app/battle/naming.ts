// The camera puts names to toys: to all in view as a battle starts or comes back, and to each one that is tapped.

import type { RosterUnit } from '../../combat/campaign/roster';
import { centreOf } from '../../geometry/body';
import { distance2 } from '../../geometry/vector';
import { asSeen, toyOf, withNewcomers, withRosterUnit } from '../../referee/battle/enlist';
import { identify, type Lineup, type Suspect, suspectsIn, withConfirmedLook } from '../../referee/battle/identify';
import type { SeenToy } from '../../referee/battle/looks';
import { changeToy, type Muster } from '../../referee/battle/muster';
import { onKnownGround, placeAsSeen, recognise, sightingsIn } from '../../referee/battle/sightings';
import type { UnitLook } from '../../vision/recognise/look';
import { unmeasuredHill } from '../../vision/reconstruct/sighting';
import { floor } from '../floor/floor';
import { asCorrected } from '../floor/measuring-toys';
import { scene } from '../floor/scene-store';
import { type Roster, readRoster } from '../war/roster-units';
import { changeUnit } from '../war/units';
import { changeMuster, correctQuietly } from './acts';
import { boardOf, type Doubt, ownMuster, type Session, session } from './session';
import { nameUnit } from './tracking/mending';

interface NamedToy {
  readonly suspect: Suspect;
  readonly seen: SeenToy;
}

/** Two sightings this near are of one toy. */
const SAME_TOY_CM = 2;

export const lineupOf = (state: Session): Lineup => ({
  board: boardOf(state),
  muster: ownMuster(state),
  sightings: sightingsIn(scene.state),
  isMustering: state.stage === 'muster',
});

const suspectsNow = ({ all, offered }: Roster): Suspect[] => suspectsIn(lineupOf(session.state), all, offered);

export function learnLook(unit: RosterUnit | undefined, look: UnitLook | undefined): void {
  if (unit && look) changeUnit(unit.id, (stored) => withConfirmedLook(stored, look));
}

/** A toy that comes from the map faces the enemy afresh. */
function withPlaceOf(muster: Muster, { suspect: { piece }, seen }: NamedToy): Muster {
  const toy = muster.toys.find(({ id }) => id === piece?.id);
  return toy ? changeToy(muster, toy.id, { ...asSeen(seen), ...(!toy.seen && { facingDeg: undefined }) }) : muster;
}

function joined(muster: Muster, matches: readonly NamedToy[], roster: readonly RosterUnit[], army?: string): Muster {
  const placed = matches.reduce(withPlaceOf, muster);
  const newcomers = matches.flatMap(({ suspect: { piece, unit }, seen }) => (unit && !piece ? [{ unit, seen }] : []));
  if (!army) return withNewcomers(placed, newcomers, roster);
  return newcomers.reduce((grown, { unit, seen }) => withRosterUnit(grown, unit, army, seen), placed);
}

/** Puts named toys where they were seen, as one tap to undo in the set-up. Their questions are settled. */
function take(matches: readonly NamedToy[], roster: readonly RosterUnit[], army?: string): void {
  if (matches.length === 0) return;
  const isMustering = session.state.stage === 'muster';
  if (isMustering) changeMuster(joined(session.state.muster, matches, roster, army), { chosen: null });
  for (const { suspect, seen } of matches) {
    const { muster } = session.state;
    const id = suspect.piece?.id ?? toyOf(muster, suspect.unit?.id ?? '')?.id;
    if (id) nameUnit(id, seen);
    // The mission's tower or traveller is no toy of the set-up.
    if (suspect.piece && !(isMustering && muster.toys.some((toy) => toy.id === id)))
      correctQuietly(placeAsSeen(suspect.piece, seen));
  }
  const isFree = (one: Suspect): boolean => !matches.some(({ suspect }) => suspect.key === one.key);
  const doubts = session.state.doubts
    .filter((doubt) => !matches.some(({ seen }) => isSameToy(seen, doubt.seen)))
    .map((doubt) => ({ ...doubt, suspects: doubt.suspects.filter(isFree) }));
  session.set({ doubts: doubts.filter(({ suspects }) => suspects.length > 0) });
}

const isSameToy = (one: SeenToy, other: SeenToy): boolean =>
  distance2(centreOf(one.body), centreOf(other.body)) <= SAME_TOY_CM;

export const dropDoubt = ({ seen }: Pick<Doubt, 'seen'>): void =>
  session.set({ doubts: session.state.doubts.filter((doubt) => !isSameToy(doubt.seen, seen)) });

export async function settleDoubt({ seen, army }: Doubt, suspect: Suspect): Promise<void> {
  const roster = await readRoster();
  const stillFree = suspectsNow(roster).find(({ key }) => key === suspect.key);
  if (!stillFree) return dropDoubt({ seen });
  take([{ suspect: stillFree, seen }], roster.all, army);
  learnLook(suspect.unit, seen.look);
}

/** Names a toy that was tapped during the set-up, or asks. False for a stranger. */
export function nameTapped(seen: SeenToy, roster: Roster): boolean {
  const { brush } = session.state;
  const suspects = suspectsNow(roster);
  const [{ kind, likeliest }] = identify(suspects, [seen]);
  // Whoever was picked for this battle and is not on the floor yet is worth asking about, whatever it looks like.
  const awaited = suspects.filter((suspect) => suspect.piece && suspect.unit && !likeliest.includes(suspect));
  const asked = [...likeliest, ...awaited];
  dropDoubt({ seen });
  if (kind === 'sure') take([{ suspect: likeliest[0], seen }], roster.all, brush.army);
  else if (asked.length > 0)
    session.set({ doubts: [{ seen, suspects: asked, army: brush.army }, ...session.state.doubts] });
  return asked.length > 0;
}

/** What the camera found that no piece is known to be. A toy on a hill of unknown height waits for its tap. */
function unclaimed(found: readonly SeenToy[]): SeenToy[] {
  const sightings = sightingsIn(scene.state);
  const board = boardOf(session.state);
  const followed = { ...board, pieces: board.pieces.filter(({ id }) => sightings[id]) };
  return found
    .map((seen) => ({ ...onKnownGround(board, seen), look: seen.look, png: seen.png }))
    .filter((seen) => seen.kind !== 'part' && !unmeasuredHill(seen) && !recognise(followed, sightings, seen));
}

async function search(): Promise<number> {
  const roster = await readRoster();
  if (!suspectsNow(roster).some(({ looks, at }) => looks.length > 0 || at)) return 0;
  const subjectOf = ({ stage, muster, game }: Session): string => [stage, muster.id, game?.log.setup.id].join();
  const subject = subjectOf(session.state);
  session.set({ searching: true });
  const things = await floor.findThings();
  if (!things || subject !== subjectOf(session.state)) return 0;
  return nameAll(unclaimed(asCorrected(things)), roster).length;
}

/** Names those of the toys that are known, and asks about the doubtful. The answer is both. */
export function nameAll(found: readonly SeenToy[], roster: Roster): SeenToy[] {
  const verdicts = identify(suspectsNow(roster), found).map((verdict, index) => ({ ...verdict, seen: found[index] }));
  const named = verdicts.filter(({ kind }) => kind === 'sure');
  const doubted = verdicts.filter(({ kind }) => kind === 'doubt').sort((one, other) => other.odds - one.odds);
  session.set({ doubts: doubted.map(({ seen, likeliest }) => ({ seen, suspects: likeliest })) });
  take(
    named.map(({ seen, likeliest: [suspect] }) => ({ seen, suspect })),
    roster.all,
  );
  return [...named, ...doubted].map(({ seen }) => seen);
}

/** Looks for every toy that could be named. The answer is how many were named or are being asked about. */
export async function findToys(): Promise<number> {
  try {
    return await search();
  } finally {
    session.set({ searching: false });
  }
}
