// A part belongs to the unit that has lost something of its colour, that a hand was busy with, and that looks like it.
import { maxBy, sum } from '../../../geometry/statistics';
import type { Histogram } from '../../recognise/histogram';

export interface OwnerEvidence {
  /** What has lately vanished from it: its colours, and its area in square centimetres. */
  readonly loss: { readonly palette: Histogram; readonly areaCm2: number } | null;
  readonly palette: Histogram;
  readonly areaCm2: number;
  /** Seconds that fingers have lately spent at it. */
  readonly handledS: number;
  readonly moved: boolean;
  /** The game has said that it was hit. */
  readonly expected: boolean;
  readonly awayCm: number;
}

/** What each sign adds to the evidence against a unit, when it is as clear as can be. */
const WORTH = { loss: 2, colour: 0.7, handling: 1.6, expected: 3, eachMetre: -0.8 };
/** Fingers that stay this many seconds have done more than pass by. */
const FULL_HANDLING_S = 0.25;
/** No single weak sign is enough: a die may share a unit's colour, and a hand may pass over one. */
const LEAST_EVIDENCE = 1.2;
/** A part is no more than this share of its owner. */
const MOST_PART_SHARE = 0.8;

/** The share of a part's colours that a palette holds enough of, given how many times larger its thing is. */
const shareHeld = (part: Histogram, whole: Histogram, timesLarger: number): number =>
  sum([...part].map((share, entry) => Math.min(share, timesLarger * whole[entry])));

function evidenceAgainst(suspect: OwnerEvidence, part: Pick<OwnerEvidence, 'palette' | 'areaCm2'>): number {
  const { loss } = suspect;
  // Half of a part may have been hidden on its owner.
  const lost = loss ? shareHeld(part.palette, loss.palette, (2 * loss.areaCm2) / part.areaCm2) : 0;
  const colour = shareHeld(part.palette, suspect.palette, suspect.areaCm2 / part.areaCm2);
  const handled = Math.max(Math.min(1, suspect.handledS / FULL_HANDLING_S), Number(suspect.moved));
  // Lamps change the looks of units that no hand has touched, and hands move units that lose nothing.
  return (
    (WORTH.loss * lost * (1 + handled)) / 2 +
    WORTH.colour * colour +
    WORTH.handling * handled * (suspect.moved ? (1 + Math.max(colour, lost)) / 2 : 1) +
    WORTH.expected * Number(suspect.expected) +
    (WORTH.eachMetre * suspect.awayCm) / 100
  );
}

/** The unit that a small arrival came from, or null if none can have lost it. */
export function ownerAmong<Unit extends OwnerEvidence>(
  suspects: readonly Unit[],
  part: Pick<OwnerEvidence, 'palette' | 'areaCm2'>,
): Unit | null {
  const large = suspects.filter(({ areaCm2 }) => part.areaCm2 < MOST_PART_SHARE * areaCm2);
  const likeliest = maxBy(large, (suspect) => evidenceAgainst(suspect, part));
  return likeliest && evidenceAgainst(likeliest, part) >= LEAST_EVIDENCE ? likeliest : null;
}
