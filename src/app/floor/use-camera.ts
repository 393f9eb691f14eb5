import { useEffect } from 'react';
import { listenForGravity } from '../camera/gravity';
import { type CameraState, LiveCamera } from '../camera/live-camera';
import { settings } from '../settings';
import { useStore } from '../store';

export const liveCamera = new LiveCamera();

/** The camera is given back this long after it was last wanted, so that changing screens does not restart it. */
const LINGER_MS = 1000;
let closing: ReturnType<typeof setTimeout> | undefined;

/** Keeps the camera and the motion sensor running while `wanted`. */
export function useCamera(wanted: boolean): CameraState {
  const { cameraId } = useStore(settings);
  useEffect(() => {
    if (!wanted) return;
    const want = (on: boolean): void => {
      liveCamera.want(on, cameraId);
      listenForGravity(on);
    };
    clearTimeout(closing);
    want(true);
    return () => {
      closing = setTimeout(() => want(false), LINGER_MS);
    };
  }, [wanted, cameraId]);
  return useStore(liveCamera);
}
