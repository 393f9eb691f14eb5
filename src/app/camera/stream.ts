export type CameraProblem = 'refused' | 'missing' | 'busy' | 'insecure' | 'stopped';

/** Enough pixels to read a marker's edge across a room, and few enough to keep up with. */
const WANTED = { width: { ideal: 1920 }, height: { ideal: 1080 }, resizeMode: { ideal: 'none' } } as const;

const PROBLEMS: Readonly<Record<string, CameraProblem>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotSupportedError: 'missing',
};

interface CameraChoice {
  readonly deviceId: string;
  readonly label: string;
}

/**
 * An iPhone's "Back Dual Wide Camera" changes lens by itself, and with it the focal length.
 * In every language the plain back camera has the shortest name.
 */
export const plainestOf = (current: CameraChoice, backCameras: readonly CameraChoice[]): CameraChoice =>
  backCameras.reduce((best, other) => (other.label && other.label.length < best.label.length ? other : best), current);

const facesBack = (device: MediaDeviceInfo): boolean =>
  (device as InputDeviceInfo).getCapabilities?.().facingMode?.includes('environment') ??
  /back|rear/i.test(device.label);

export const listCameras = async (): Promise<MediaDeviceInfo[]> =>
  ((await navigator.mediaDevices?.enumerateDevices()) ?? []).filter((device) => device.kind === 'videoinput');

export function stopStream(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

const ask = (which: MediaTrackConstraints): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({ audio: false, video: { ...WANTED, ...which } });

async function openPlainBackCamera(): Promise<MediaStream> {
  const stream = await ask({ facingMode: { ideal: 'environment' } });
  const [track] = stream.getVideoTracks();
  const current = { deviceId: track.getSettings().deviceId ?? '', label: track.label };
  const plainest = plainestOf(current, (await listCameras().catch(() => [])).filter(facesBack));
  if (plainest === current) return stream;
  stopStream(stream);
  return ask({ deviceId: { exact: plainest.deviceId } });
}

/** Opens the chosen camera if it is still there, and otherwise the plain one on the back. */
export async function openStream(deviceId: string | null): Promise<MediaStream | CameraProblem> {
  if (!navigator.mediaDevices) return window.isSecureContext ? 'missing' : 'insecure';
  try {
    const chosen = deviceId !== null && (await listCameras()).some((camera) => camera.deviceId === deviceId);
    return await (chosen ? ask({ deviceId: { exact: deviceId } }) : openPlainBackCamera());
  } catch (error) {
    return PROBLEMS[(error as Error).name] ?? 'busy';
  }
}

/** Names a lens at a resolution, the same way up or sideways: a focal length holds for just that. */
export const lensKey = (label: string, width: number, height: number): string =>
  `${label} ${Math.max(width, height)}x${Math.min(width, height)}`;
