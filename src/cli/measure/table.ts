import { centreOf } from '../../geometry/body';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { columns, placeText } from '../print';
import type { ItemPair, Measurement } from './report';

export const gapText = ({ reading }: ItemPair): string =>
  `${reading.lengthCm.toFixed(1)} ± ${(Math.ceil(reading.plusMinusCm * 10) / 10).toFixed(1)} cm`;

export const bandText = ({ call }: ItemPair): string => (call.band === 'outOfRange' ? 'out of range' : call.band);

export function thingRow({ kind, size, body }: Sighting): string[] {
  return [kind === 'unit' ? size : kind, placeText(centreOf(body)), kind === 'point' ? '' : body.heightCm.toFixed(1)];
}

export function pairRow(pair: ItemPair): string[] {
  const { a, b, reading, call } = pair;
  const doubt = call.confident ? '' : `${call.tooClose ? 'Too close to call.' : 'Not sure.'} ${call.advice}`;
  return [`${a}–${b}`, `${reading.centreCm.toFixed(1)} cm`, gapText(pair), bandText(pair), doubt];
}

export function tableOf({ calibration, items, pairs, found }: Measurement): string {
  const { camera, kind, unit, warnings } = calibration;
  const reference = unit ? `${kind} (${unit})` : kind;
  return [
    `Reference: ${reference}. Camera: ${Math.round(camera.position.z)} cm up, focal length ${Math.round(camera.focalPx)} px.`,
    ...warnings,
    ...columns(
      ['Item', 'What', 'Place (cm)', 'Height (cm)'],
      items.map(({ sighting }, index) => [`${index}`, ...thingRow(sighting)]),
    ),
    ...columns(['Pair', 'Centres', 'Gap', 'Band', ''], pairs.map(pairRow)),
    ...(found?.length === 0 ? ['', 'Nothing was found on the floor.'] : []),
    ...columns(['Found', 'Place (cm)', 'Height (cm)'], (found ?? []).map(thingRow)),
  ].join('\n');
}
