import { centreOf } from '../../geometry/body';
import { type Camera, project } from '../../geometry/camera';
import { imagePoint, tablePoint, toRadians } from '../../geometry/units';
import { isRefusal } from '../../vision/calibrate/calibration';
import type { Picture } from '../../vision/image/picture';
import { middlePixel, runsRound, runsThrough } from '../../vision/reconstruct/projection';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { SceneStatus } from '../../vision/scene/pipeline';
import type { SceneObject } from '../../vision/track/objects/scene';
import { drawnOn, label, line } from '../drawing';
import type { FrameReport } from './video-tracker';

const COLOURS = {
  reference: '#37d67a',
  seen: '#ffd23f',
  unseen: '#b0b0b0',
  part: '#4cc9f0',
  question: '#ff5d8f',
  status: '#ffffff',
};
const STATUS_TEXT: Record<SceneStatus, string> = {
  'no-reference': 'looking for the reference',
  lost: 'lost',
  waiting: 'waiting for a clear view',
  watching: '',
};
const FACING_LINE_CM = 6;

const thing = (camera: Camera, { body }: Sighting, name: string, colour: string): string[] => [
  ...runsRound(camera, body.footprint, body.baseCm).map((run) => line(run, colour)),
  label(middlePixel(camera, { ...body, baseCm: body.heightCm }), name, colour),
];

function unitMarks(camera: Camera, { id, sighting, visibility, facingDeg, toppled, carriedTo }: SceneObject): string[] {
  const place = centreOf(sighting.body);
  const colour = visibility === 'seen' ? COLOURS.seen : COLOURS.unseen;
  const facing = toRadians(facingDeg);
  const ahead = tablePoint(
    place.x + FACING_LINE_CM * Math.cos(facing),
    place.y + FACING_LINE_CM * Math.sin(facing),
    place.z,
  );
  return [
    ...thing(camera, sighting, toppled ? `${id} (down)` : id, colour),
    ...runsThrough(camera, [place, carriedTo ?? ahead]).map((run) => line(run, colour)),
    carriedTo ? label(project(camera, carriedTo), id, COLOURS.seen) : '',
  ];
}

function marksOf({ calibration, scene }: FrameReport): string[] {
  if (isRefusal(calibration)) return [];
  const { camera, regions } = calibration;
  return [
    ...regions.map((region) => line(region, COLOURS.reference, 'polygon')),
    ...scene.objects.flatMap((object) => {
      const { id, label, owner, mayBe, sighting } = object;
      if (label) return unitMarks(camera, object);
      if (owner) return thing(camera, sighting, `${id} of ${owner}`, COLOURS.part);
      return mayBe.length > 0 ? thing(camera, sighting, `${mayBe.join(' or ')}?`, COLOURS.question) : [];
    }),
  ];
}

export async function annotate(picture: Picture, report: FrameReport): Promise<Picture> {
  const status = label(
    imagePoint(picture.width / 2, 0.98 * picture.height),
    STATUS_TEXT[report.status],
    COLOURS.status,
  );
  const bytes = await drawnOn(picture, [...marksOf(report), status])
    .raw()
    .toBuffer();
  return { ...picture, data: new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length) };
}
