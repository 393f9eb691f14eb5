import type { Camera } from '../../../geometry/camera';
import { isRefusal } from '../../../vision/calibrate/calibration';
import { middlePixel } from '../../../vision/reconstruct/projection';
import { sameThing } from '../../../vision/reconstruct/reprojection';
import type { SceneObject } from '../../../vision/track/objects/scene';
import { floor } from '../../floor/floor';
import { scene } from '../../floor/scene-store';
import { partPictures } from '../../map/piece-picture';

/** Cuts out each loose part that the camera has found, once. Until then it is drawn as a spanner. */
export function portrayParts(): () => void {
  const tried = new Set<string>();
  let isWanted = true;
  const portray = async ({ id, label, sighting }: SceneObject, camera: Camera): Promise<void> => {
    tried.add(id);
    const pixel = middlePixel(camera, sighting.body);
    const seen = pixel && (await floor.sightTap(pixel));
    if (isWanted && label && seen && !isRefusal(seen) && sameThing(sighting, seen))
      partPictures.set({ [label]: seen.png?.bytes });
  };
  const stop = floor.subscribe(() => {
    const { calibration, following } = floor.state;
    const part = scene.state.objects.find(
      ({ id, kind, label, visibility }) => kind === 'part' && label && visibility === 'seen' && !tried.has(id),
    );
    if (part && calibration && following === 'watching') void portray(part, calibration.camera);
  });
  return () => {
    stop();
    isWanted = false;
    partPictures.replace({});
  };
}
