import { clamp, mean } from '../../geometry/statistics';
import type { Box, Vec3 } from '../../geometry/units';
import { distance3, vec3 } from '../../geometry/vector';
import type { Glance } from './glance';
import { isFairToy, isTerrain, isWithin } from './merit';
import { boxOverlap, longSideOf, shareInside } from './overlap';

/** A look with less evidence than this, in log odds, is a doubt. */
const CONVINCING = 2.4;
/** A floor that gives more doubts than this is a patterned one. */
const USUAL_DOUBTS = 8;
/** A pattern's motifs are of one size. Past the usual number, each doubt within this ratio of a look's size raises its bar. */
const LIKE_DOUBTS = { sizeRatio: 2, usual: 2, evidenceEach: 0.25 };
/** A look that is so like a unit, or has so much evidence, is no motif, however many others share its colour. */
const NO_MOTIF = { unit: 0.85, evidence: 4.5 };
/** A worse glance than this may have run over two toys, so the places under it still get looks of their own. */
export const FAIR_QUALITY = 0.4;
/** A poor glance whose box overlaps a toy's by this much is a blur of that toy. */
const BLUR_OVERLAP = 0.3;
/** A glance under this quality is a blur of any toy inside it that is seen this much better. */
const OUTSHONE = { quality: 0.5, by: 0.2 };
/** Two toys have less than this share of either's box in common. */
const APART_SHARE = 0.3;
/** On a patterned floor, this many others of one colour, to within so many levels, make a find part of the pattern. */
const LOOKALIKES = 3;
const ALIKE_LEVELS = 28;

/** A close look at one place, and the log odds that it is of a thing. */
export interface Look {
  readonly seen: Glance;
  readonly evidence: number;
}

function meanColourOf({ colours, logits }: Glance): Vec3 {
  const covered = [...logits.keys()].filter((pixel) => logits[pixel] > 0);
  const [red, green, blue] = [0, 1, 2].map((channel) => mean(covered.map((pixel) => colours[3 * pixel + channel])));
  return vec3(red, green, blue);
}

function evidenceNeededBy({ box }: Glance, doubts: readonly Look[]): number {
  const { sizeRatio, usual, evidenceEach } = LIKE_DOUBTS;
  const alike = doubts.filter(
    ({ seen }) => Math.abs(Math.log(longSideOf(seen.box) / longSideOf(box))) < Math.log(sizeRatio),
  );
  return clamp(evidenceEach * (alike.length - usual), 0, CONVINCING);
}

/** The looks that are more likely things than patterns, judged among all that the picture gave. */
export function believed(looks: readonly Look[]): Glance[] {
  const doubts = looks.filter(({ evidence }) => evidence < CONVINCING);
  const motifs = (doubts.length > USUAL_DOUBTS ? looks : [])
    .filter(({ seen, evidence }) => seen.looksLike.unit < NO_MOTIF.unit && evidence < NO_MOTIF.evidence)
    .map(({ seen }) => ({ seen, colour: meanColourOf(seen) }));
  const repeated = motifs.filter(
    (motif) =>
      motifs.filter(
        ({ seen, colour }) =>
          boxOverlap(seen.box, motif.seen.box) === 0 && distance3(colour, motif.colour) < ALIKE_LEVELS,
      ).length >= LOOKALIKES,
  );
  return looks
    .filter(
      ({ seen, evidence }) =>
        evidence > evidenceNeededBy(seen, doubts) && repeated.every((motif) => motif.seen !== seen),
    )
    .map(({ seen }) => seen);
}

function isBlur({ quality, box }: Glance, toys: readonly Glance[]): boolean {
  const better = toys.filter((toy) => toy.quality > quality);
  const within = better.filter((toy) => isWithin(toy.box, box));
  if (quality <= FAIR_QUALITY)
    return within.length > 0 || better.some((toy) => boxOverlap(toy.box, box) > BLUR_OVERLAP);
  if (quality < OUTSHONE.quality && within.some((toy) => toy.quality > quality + OUTSHONE.by)) return true;
  const areApart = (one: Box, other: Box): boolean =>
    Math.max(shareInside(one, other), shareInside(other, one)) < APART_SHARE;
  return within.some((one) => within.some((other) => areApart(one.box, other.box)));
}

/** Leaves out each poor glance of a toy that another sees better, and each that runs two such toys together. */
export function withoutBlurs(glances: readonly Glance[]): Glance[] {
  const toys = glances.filter(isFairToy);
  return glances.filter((seen) => (isTerrain(seen) && seen.quality > FAIR_QUALITY) || !isBlur(seen, toys));
}
