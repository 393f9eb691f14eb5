import { cm, type Vec3 } from '../../geometry/units';
import type { FocalPrior, ReferenceRequest, TapeUnit } from '../../vision/calibrate/calibration';
import { NO_FOCAL_MEMORY, rememberedFocal } from '../../vision/calibrate/focal-memory';
import type { ReferenceBrief } from '../../vision/scene/reference-reader';
import { gravityNow } from '../camera/gravity';
import { lensKey } from '../camera/stream';
import type { Settings } from '../settings';

/** One picture, and what was known when it was taken. */
export interface Still {
  readonly origin: 'camera' | 'photo' | 'demo';
  readonly bitmap: ImageBitmap;
  readonly gravity?: Vec3;
  /** From a photo's EXIF. */
  readonly focal?: FocalPrior;
  /** The camera and resolution whose focal length is remembered. */
  readonly lens?: string;
}

/** What the players have said about the reference in view. */
export interface Told {
  readonly tapeUnit?: TapeUnit;
  /** Tapped on a still picture, and true of no other. */
  readonly byHand?: ReferenceRequest;
}

/** The frame that a video shows now, or null while it shows none. */
export async function grab(video: HTMLVideoElement | null): Promise<Still | null> {
  const track = (video?.srcObject as MediaStream | null)?.getVideoTracks()[0];
  if (!video || track?.readyState !== 'live' || video.readyState < video.HAVE_CURRENT_DATA) return null;
  // The sensor's axes are worked out for the camera on the back.
  const gravity = track.getSettings().facingMode === 'user' ? undefined : gravityNow();
  const bitmap = await createImageBitmap(video).catch(() => null);
  return bitmap && { origin: 'camera', bitmap, gravity, lens: lensKey(track.label, bitmap.width, bitmap.height) };
}

/** Calls `listener` for each frame that a video shows, until the returned function is called. */
export function onEachFrame(video: HTMLVideoElement, listener: () => void): () => void {
  let request = video.requestVideoFrameCallback(function shown(): void {
    request = video.requestVideoFrameCallback(shown);
    listener();
  });
  return () => video.cancelVideoFrameCallback(request);
}

/** All that calibration should know about a picture. The demo has its own sheet, so no setting applies to it. */
export function briefFor(still: Still, told: Told, settings: Settings): Pick<ReferenceBrief, 'requests' | 'hints'> {
  const { marker, printScale, trustsSheet }: Partial<Settings> = still.origin === 'demo' ? {} : settings;
  const own: ReferenceRequest[] = marker ? [{ kind: 'marker', ...marker, sideCm: cm(marker.sideCm) }] : [];
  const focal = still.lens ? rememberedFocal(settings.focals[still.lens] ?? NO_FOCAL_MEMORY) : still.focal;
  return {
    requests: told.byHand ? [told.byHand] : [...own, { kind: 'auto', tapeUnit: told.tapeUnit }],
    hints: {
      focal,
      gravity: still.gravity,
      printScale: printScale ?? undefined,
      isFile: still.origin === 'photo',
      trust: trustsSheet ? 'sheet' : undefined,
    },
  };
}
