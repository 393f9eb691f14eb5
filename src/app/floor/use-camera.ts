import { useEffect } from 'react';
import { listenForGravity } from '../camera/gravity';
import { type CameraState, LiveCamera } from '../camera/live-camera';
import { settings } from '../settings';
import { useStore } from '../store';

export const liveCamera = new LiveCamera();

/** Keeps the camera and the motion sensor running while `wanted`. */
export function useCamera(wanted: boolean): CameraState {
  const { cameraId } = useStore(settings);
  useEffect(() => {
    if (!wanted) return;
    const want = (on: boolean): void => {
      liveCamera.want(on, cameraId);
      listenForGravity(on);
    };
    want(true);
    return () => want(false);
  }, [wanted, cameraId]);
  return useStore(liveCamera);
}
