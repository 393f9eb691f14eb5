// What `scan` prints. Programs rely on the JSON's names: add to them, and never change one.

import { type Sight, sightOf } from '../../geometry/sight-line';
import type { Field } from '../../vision/reconstruct/scan/field';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { WalkResult } from '../../vision/scene/walk';
import { KINDS } from '../../vision/segment/outline';
import type { SegmenterName } from '../../vision/segment/segmenter';
import { type ItemPair, pairJson, pairsOf, placeJson, referenceJson } from '../measure/report';
import { pairRow, thingRow } from '../measure/table';
import { columns } from '../print';

interface SightedPair extends ItemPair {
  readonly sight: readonly [Sight, Sight];
}

/** Units come first, so that their indexes are those of their pairs. */
export const foundIn = ({ things }: Field): Sighting[] =>
  KINDS.flatMap((kind) => things.flatMap(({ sighting }) => (sighting.kind === kind ? [sighting] : [])));

function sightedPairs(found: readonly Sighting[]): SightedPair[] {
  const terrain = found.flatMap(({ kind, body }) => (kind === 'terrain' ? [body] : []));
  const from = (shooter: number, target: number): Sight => sightOf(found[shooter].body, found[target].body, terrain);
  return pairsOf(found.filter(({ kind }) => kind === 'unit')).map((pair) => ({
    ...pair,
    sight: [from(pair.a, pair.b), from(pair.b, pair.a)],
  }));
}

export function jsonOf(result: WalkResult, segmenter: SegmenterName): object {
  const found = foundIn(result);
  return {
    reference: referenceJson(result.calibration),
    segmenter,
    keyframes: result.keyframes.length,
    warnings: result.warnings,
    found: found.map((sighting) => ({
      kind: sighting.kind,
      ...placeJson(sighting),
      box: undefined,
      size: sighting.kind === 'unit' ? sighting.size : undefined,
      views: sighting.views.length,
    })),
    pairs: sightedPairs(found).map((pair) => ({ ...pairJson(pair), sight: pair.sight })),
  };
}

export function tableOf(result: WalkResult): string {
  const found = foundIn(result);
  return [
    `Reference: ${result.calibration.kind}. Keyframes: ${result.keyframes.length}.`,
    ...result.warnings,
    ...(found.length === 0 ? ['', 'Nothing was found on the floor.'] : []),
    ...columns(
      ['Found', 'What', 'Place (cm)', 'Height (cm)'],
      found.map((sighting, index) => [`${index}`, ...thingRow(sighting)]),
    ),
    ...columns(
      ['Pair', 'Centres', 'Gap', 'Band', 'Sight', ''],
      sightedPairs(found).map((pair) => pairRow(pair).toSpliced(-1, 0, pair.sight.join(', '))),
    ),
  ].join('\n');
}
