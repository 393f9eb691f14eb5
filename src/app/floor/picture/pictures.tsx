import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { floor } from '../floor';
import type { Dimensions } from './viewport';

interface LiveProps {
  readonly stream: MediaStream;
  /** Called again when the phone turns, or the camera changes its resolution. */
  readonly onSize: (size: Dimensions) => void;
}

export function LivePicture({ stream, onSize }: LiveProps): ReactElement {
  const element = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const video = element.current as HTMLVideoElement;
    video.srcObject = stream;
    const stopWatching = floor.watch(video);
    return () => {
      stopWatching();
      // A video that still has a live stream is never collected, and nor is the screen that it was on.
      video.srcObject = null;
    };
  }, [stream]);
  const report = ({ currentTarget: video }: { currentTarget: HTMLVideoElement }): void => {
    if (video.videoWidth > 0) onSize({ width: video.videoWidth, height: video.videoHeight });
  };
  return (
    <video
      ref={element}
      autoPlay
      muted
      playsInline
      disablePictureInPicture
      onResize={report}
      onLoadedMetadata={report}
    />
  );
}

export function StillPicture({ bitmap }: { readonly bitmap: ImageBitmap }): ReactElement {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = Object.assign(element.current as HTMLCanvasElement, { width: bitmap.width, height: bitmap.height });
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
    // WebKit frees a dropped canvas only much later.
    return () => void Object.assign(canvas, { width: 0 });
  }, [bitmap]);
  return <canvas ref={element} />;
}
