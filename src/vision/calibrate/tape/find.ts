import { contains } from '../../../geometry/polygon';
import type { Picture } from '../../image/picture';
import { likenessOf } from './detect/looks';
import { findStrips } from './detect/pairs';
import { outlineOf, pointOn, type Strip, spread } from './detect/strip';
import { type Glance, glanceAt, type StripSearch } from './read/glance';
import { readStrip } from './read/read-strip';
import { spanPxOf, type Tape } from './read/tape';

/** A glance takes about ten milliseconds, and a reading ten times that. */
const [MOST_GLANCES, MOST_READINGS] = [24, 8];
const MOST_TAPES = 3;
/** Where a strip is glanced at, and how far it is drawn out. The later ones are for a toy on it, and for foreshortening. */
const GLANCES = [
  { middle: 0, stretch: 1.2, strips: MOST_GLANCES },
  { middle: -0.6, stretch: 2.2, strips: MOST_GLANCES / 3 },
  { middle: 0.6, stretch: 0.6, strips: MOST_GLANCES / 3 },
];
/** The share of a glance that must look like marks. */
const LEAST_CONFIDENCE = 0.2;
const STATIONS = spread(5);

/** One tape, or one plank, gives many strips. No more than this many of them crowd the others out. */
const MOST_ALIKE = 5;

const liesAlong = (strip: Strip, other: Strip): boolean => {
  const outline = outlineOf(other, 0.5);
  return STATIONS.filter((along) => contains(outline, pointOn(strip, along, 0.5))).length > STATIONS.length / 2;
};

const liesOn = (strip: Strip, tapes: readonly Tape[]): boolean => tapes.some((tape) => liesAlong(strip, tape.strip));

function likeliestStrips(picture: Picture, isWanted: (strip: Strip) => boolean): Strip[] {
  const ranked = findStrips(picture)
    .filter(isWanted)
    .map((strip) => ({ strip, likeness: likenessOf(picture, strip) }))
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness);
  const strips: Strip[] = [];
  for (const { strip } of ranked)
    if (
      strips.length < MOST_GLANCES &&
      strips.filter((other) => liesAlong(strip, other) && liesAlong(other, strip)).length < MOST_ALIKE
    )
      strips.push(strip);
  return strips;
}

/** A strip between the tape's own edges reads best, and a long one sets the scale best. */
const promiseOf = ({ confidence, fits, strip }: Glance): number =>
  confidence * (1 + fits) * Math.sqrt(strip.halfLengthPx);

/** Another strip over the same tape could show nothing more. */
const isWhole = ({ hasBothEdges }: Tape): boolean => hasBothEdges;

/** Between readings, one that can tell its unit comes first, and then the one that spans the most pixels. */
const worthOf = (tape: Tape): number =>
  spanPxOf(tape) * (tape.hasBothEdges ? 1.3 : Number.isFinite(tape.unitLogOdds) ? 0.01 : 1);

/** The straight runs of tape in the picture, the best first. `isWanted` rules strips out before they are read. */
export function findTapes(search: StripSearch, isWanted: (strip: Strip) => boolean = () => true): Tape[] {
  const strips = likeliestStrips(search.pyramid.picture, isWanted);
  const tapes: Tape[] = [];
  let readings = 0;
  for (const { middle, stretch, strips: most } of GLANCES) {
    const glances = strips
      .slice(0, most)
      .flatMap((strip) =>
        liesOn(strip, tapes.filter(isWhole)) ? [] : (glanceAt(search, strip, middle, stretch) ?? []),
      )
      .filter(({ confidence }) => confidence >= LEAST_CONFIDENCE)
      .sort((a, b) => promiseOf(b) - promiseOf(a));
    for (const glance of glances) {
      if (readings === MOST_READINGS || liesOn(glance.strip, tapes.filter(isWhole))) continue;
      readings++;
      tapes.push(...[readStrip(search, glance)].filter((tape) => tape !== null));
    }
    if (tapes.some(isWhole)) break;
  }
  const distinct: Tape[] = [];
  for (const tape of tapes.sort((a, b) => worthOf(b) - worthOf(a)))
    if (!liesOn(tape.strip, distinct)) distinct.push(tape);
  return distinct.slice(0, MOST_TAPES);
}
