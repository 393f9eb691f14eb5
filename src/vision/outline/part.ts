// One glance can run a toy together with its neighbour or its shadow. The mask then has a neck, and the network is
// asked about each side of it, with a removing tap on the other.
import { distance2 } from '../../geometry/vector';
import type { Network } from '../runtime/network';
import type { Picture } from '../runtime/picture';
import type { Glance } from './glance';
import { holds, placesIn } from './join';
import { type Lobe, necksOf } from './necks';
import type { Mend } from './outliner';
import { withMirrorLook } from './second-look';
import { zoomIn } from './zoom';

/** Each neck costs up to six passes of the network. */
const MOST_NECKS = 2;
/** A wider neck, or one that cuts off a smaller share of the mask, is only a bump in the outline. */
const NECK = { mostWidth: 0.92, leastShare: 0.1 };
/** A side that covers more of the whole than this has not let go of the other. */
const MOST_SIDE_SHARE = 0.88;
/** Half of a toy is seen less well than this, and has more of its edge on the other half. */
const WHOLE_TOY = { quality: 0.62, attached: 0.16, presence: 0.95 };
/** Two toys have less than this share of the whole in common, and are seen this much better than it. */
const TWO_TOYS = { mostShared: 0.1, qualityGain: 0.05 };
/** A shadow is seen less well than this, and the toy this much better without it. */
const SHADOW = { mostQuality: 0.2, qualityGain: 0.1 };

type Sides = readonly [large: Lobe, small: Lobe];

/** The narrowest necks that cut off different lobes. */
function cutsIn(whole: Glance): Sides[] {
  const cuts = necksOf(whole)
    .filter(({ width }) => width <= NECK.mostWidth)
    .map(({ lobes: [one, other] }): Sides => (one.share >= other.share ? [one, other] : [other, one]))
    .filter(([, small]) => small.share >= NECK.leastShare);
  const firstAt = ({ heart }: Lobe): number => cuts.findIndex(([, small]) => distance2(small.heart, heart) === 0);
  return cuts.filter(([, small], index) => firstAt(small) === index).slice(0, MOST_NECKS);
}

function lookAtLobe(network: Network, picture: Picture, own: Lobe, other: Lobe): Glance | null {
  const taps: Mend[] = [
    { at: own.heart, effect: 'add' },
    { at: other.heart, effect: 'remove' },
  ];
  return zoomIn(network, picture, taps, own.box);
}

function shareHeldBy(sides: readonly Glance[], whole: Glance): number {
  const places = placesIn(whole);
  return places.filter((place) => sides.every((side) => holds(side, place))).length / places.length;
}

const isWholeToy = ({ quality, attached, presence }: Glance): boolean =>
  quality > WHOLE_TOY.quality && attached < WHOLE_TOY.attached && presence > WHOLE_TOY.presence;

/** What a cut leaves, or null if it runs through one toy. */
function cutApart(network: Network, picture: Picture, whole: Glance, [large, small]: Sides): Glance[] | null {
  const first = lookAtLobe(network, picture, large, small);
  if (!first || first.quality < Math.max(WHOLE_TOY.quality, whole.quality)) return null;
  if (shareHeldBy([first], whole) > MOST_SIDE_SHARE) return null;
  const second = lookAtLobe(network, picture, small, large);
  if (!second || second.quality < SHADOW.mostQuality)
    return first.quality > whole.quality + SHADOW.qualityGain ? [first] : null;
  const both = [first, second];
  const isBetter = (first.quality + second.quality) / 2 > whole.quality + TWO_TOYS.qualityGain;
  return isBetter && both.every(isWholeToy) && shareHeldBy(both, whole) < TWO_TOYS.mostShared ? both : null;
}

/** The two toys in a glance, the one toy without its shadow, or else the glance as it is. */
export function parted(network: Network, picture: Picture, whole: Glance): Glance[] {
  for (const sides of cutsIn(whole)) {
    const toys = cutApart(network, picture, whole, sides);
    if (toys) return toys.map((toy) => withMirrorLook(network, toy));
  }
  return [whole];
}
