import type { Camera } from '../../geometry/camera';
import type { Picture } from '../../vision/image/picture';
import { gapRuns, middlePixel, runsRound } from '../../vision/reconstruct/projection';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { drawnOn, label, line, zoomOf } from '../drawing';
import type { ItemPair, Measurement } from './report';
import { bandText, gapText } from './table';

const COLOURS = { reference: '#37d67a', item: '#ffd23f', footprint: '#ff8c42', found: '#4cc9f0', gap: '#ffffff' };

const outlineMarks = (camera: Camera, { outline, body }: Sighting, name: string, colour: string): string[] => [
  ...(outline?.contours ?? []).map((contour) => line(contour, colour, 'polygon')),
  label(middlePixel(camera, body), name, colour),
];

const gap = (camera: Camera, pair: ItemPair): string[] =>
  gapRuns(camera, pair.reading).flatMap((run) => [
    line(run, COLOURS.gap),
    label(run[run.length >> 1], `${gapText(pair)} ${bandText(pair)}${pair.call.confident ? '' : '?'}`, COLOURS.gap),
  ]);

/** What each stage of measuring made of the picture, as marks to draw on it. */
export function stagesOf(
  picture: Picture,
  { calibration, items, pairs, found = [] }: Measurement,
): Record<string, string[]> {
  const { camera, regions, ticks } = calibration;
  const bodies = [...found, ...items.map(({ sighting }) => sighting)].map(({ body }) => body);
  return {
    '1-reference': [
      ...regions.map((region) => line(region, COLOURS.reference, 'polygon')),
      ...ticks.map((tick) => line(tick, COLOURS.reference)),
    ],
    '2-outlines': [
      ...found.flatMap((sighting) => outlineMarks(camera, sighting, sighting.kind, COLOURS.found)),
      ...items.flatMap(({ sighting }, index) => outlineMarks(camera, sighting, `${index}`, COLOURS.item)),
      ...items.map(
        ({ tap }) =>
          `<circle cx="${tap.x + 0.5}" cy="${tap.y + 0.5}" r="${2 * zoomOf(picture)}" fill="${COLOURS.item}"/>`,
      ),
    ],
    '3-footprints': bodies
      .flatMap(({ footprint, baseCm }) => runsRound(camera, footprint, baseCm))
      .map((run) => line(run, COLOURS.footprint)),
    '4-gaps': pairs.flatMap((pair) => gap(camera, pair)),
  };
}

/** The picture as a PNG, with the reference, outlines, footprints and gaps drawn on it. */
export const annotate = (picture: Picture, measurement: Measurement): Promise<Buffer> =>
  drawnOn(picture, Object.values(stagesOf(picture, measurement)).flat())
    .png()
    .toBuffer();
