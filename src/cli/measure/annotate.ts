import type { Camera } from '../../geometry/camera';
import type { Picture } from '../../vision/image/picture';
import { gapRuns, middlePixel, runsRound } from '../../vision/reconstruct/projection';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { drawnOn, label, line, zoomOf } from '../drawing';
import type { ItemPair, Measurement } from './report';
import { bandText, gapText } from './table';

const COLOURS = { reference: '#37d67a', item: '#ffd23f', footprint: '#ff8c42', found: '#4cc9f0', gap: '#ffffff' };

const thing = (camera: Camera, { outline, body }: Sighting, name: string, colour: string): string[] => [
  ...(outline?.contours ?? []).map((contour) => line(contour, colour, 'polygon')),
  ...runsRound(camera, body.footprint, body.baseCm).map((run) => line(run, COLOURS.footprint)),
  label(middlePixel(camera, body), name, colour),
];

const gap = (camera: Camera, pair: ItemPair): string[] =>
  gapRuns(camera, pair.reading).flatMap((run) => [
    line(run, COLOURS.gap),
    label(run[run.length >> 1], `${gapText(pair)} ${bandText(pair)}${pair.call.confident ? '' : '?'}`, COLOURS.gap),
  ]);

/** The picture as a PNG, with the reference, outlines, footprints and gaps drawn on it. */
export function annotate(picture: Picture, { calibration, items, pairs, found = [] }: Measurement): Promise<Buffer> {
  const { camera, regions, ticks } = calibration;
  const zoom = zoomOf(picture);
  const marks = [
    ...regions.map((region) => line(region, COLOURS.reference, 'polygon')),
    ...ticks.map((tick) => line(tick, COLOURS.reference)),
    ...pairs.flatMap((pair) => gap(camera, pair)),
    ...found.flatMap((sighting) => thing(camera, sighting, sighting.kind, COLOURS.found)),
    ...items.flatMap(({ sighting }, index) => thing(camera, sighting, `${index}`, COLOURS.item)),
    ...items.map(
      ({ tap }) => `<circle cx="${tap.x + 0.5}" cy="${tap.y + 0.5}" r="${2 * zoom}" fill="${COLOURS.item}"/>`,
    ),
  ];
  return drawnOn(picture, marks).png().toBuffer();
}
