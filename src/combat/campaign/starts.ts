import type { Dice } from '../../dice/generator';
import { type TablePoint, tablePoint } from '../../geometry/units';
import { ahead } from '../battle/field';
import { START_APART_CM } from '../battle/tables';
import type { Pair } from './camps';
import type { SheetRow } from './sheets';

// Where units stand for each row of the Start sheet (R45), at full scale. Its distances are gaps between edges (U1).

export const START_CM = { standoff: 50, ambush: 30, surrounded: 150, scattered: 60 } as const;

/** Between neighbours: room for fingers. */
const ELBOW_CM = 10;
/** How far a scattered unit strays from its square's middle, so that the squares do not show. */
const STRAY_CM = 8;

interface Room {
  /** Attackers, then defenders. */
  readonly counts: Pair<number>;
  /** From a centre to the furthest corner of the biggest toy. */
  readonly radiusCm: number;
  /** From the centre to the front of each side's longest toy. */
  readonly frontsCm: Pair<number>;
  /** A half at micro scale (U3). */
  readonly scale: number;
}

export interface Layout {
  readonly spots: Pair<TablePoint[]>;
  /** For a mission's tower or traveller, by the defenders. */
  readonly spare: TablePoint;
  /** Where each side faces. Left out, a unit faces its nearest enemy. */
  readonly facingsDeg?: Pair<number | undefined>;
}

const ORIGIN = tablePoint(0, 0, 0);

const pitchOf = ({ radiusCm }: Room): number => 2 * radiusCm + ELBOW_CM;

const rank = (count: number, x: number, pitchCm: number): TablePoint[] =>
  Array.from({ length: count }, (_, index) => tablePoint(x, (index - (count - 1) / 2) * pitchCm, 0));

function facingRanks(room: Room, gapCm: number): Layout {
  const { counts, frontsCm, scale } = room;
  const [west, east] = [-(gapCm * scale) / 2 - frontsCm[0], (gapCm * scale) / 2 + frontsCm[1]];
  const spots = [rank(counts[0], west, pitchOf(room)), rank(counts[1], east, pitchOf(room))] as const;
  return { spots, spare: tablePoint(east + pitchOf(room), 0, 0), facingsDeg: [0, 180] };
}

/** The defenders march north in a column, and the attackers wait on both flanks. */
function ambush(room: Room): Layout {
  const { counts, radiusCm, scale } = room;
  const [spare, ...column] = rank(counts[1] + 1, 0, pitchOf(room));
  const flankCm = START_CM.ambush * scale + 2 * radiusCm;
  const west = rank(Math.ceil(counts[0] / 2), -flankCm, 2 * pitchOf(room));
  return {
    spots: [[...west, ...rank(Math.floor(counts[0] / 2), flankCm, 2 * pitchOf(room))], column],
    spare,
    facingsDeg: [undefined, 90],
  };
}

const ring = (count: number, radiusCm: number, firstDeg: number): TablePoint[] =>
  Array.from({ length: count }, (_, index) => ahead(ORIGIN, firstDeg + (360 * index) / count, radiusCm));

function surrounded(room: Room): Layout {
  const { counts, radiusCm, scale } = room;
  const innerCm = Math.max(pitchOf(room), pitchOf(room) / (2 * Math.sin(Math.PI / Math.max(2, counts[1]))));
  const outerCm = innerCm + START_CM.surrounded * scale + 2 * radiusCm;
  return { spots: [ring(counts[0], outerCm, 180), ring(counts[1], innerCm, 180)], spare: ORIGIN };
}

function scattered({ counts, radiusCm, scale }: Room, dice: Dice): Layout {
  const total = counts[0] + counts[1] + 1;
  const across = Math.ceil(Math.sqrt(total));
  const pitchCm = START_CM.scattered * scale + 2 * (radiusCm + STRAY_CM);
  const along = (index: number): number => (index - (across - 1) / 2) * pitchCm + dice.between(-STRAY_CM, STRAY_CM);
  const squares = Array.from({ length: across ** 2 }, (_, index) =>
    tablePoint(along(index % across), along(Math.floor(index / across)), 0),
  );
  const [spare, ...spots] = dice.shuffled(squares).slice(0, total);
  return { spots: [spots.slice(0, counts[0]), spots.slice(counts[0])], spare };
}

export function layoutFor(start: SheetRow<'start'>, room: Room, dice: Dice): Layout {
  switch (start) {
    case 'apart':
    case 'highGround':
      return facingRanks(room, START_APART_CM);
    case 'standoff':
      return facingRanks(room, START_CM.standoff);
    case 'ambush':
      return ambush(room);
    case 'surrounded':
      return surrounded(room);
    case 'scattered':
      return scattered(room, dice);
  }
}
