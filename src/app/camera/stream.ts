export type CameraProblem = 'refused' | 'missing' | 'busy' | 'insecure' | 'stopped' | 'asleep';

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

/** Android numbers its cameras, as in "camera2 0, facing back", and the main one comes before the ultra-wide. */
const ANDROID_NUMBER = /^camera\d* (\d+)/i;

/** An iPhone's "Back Dual Wide Camera" changes lens by itself. In every language its plain one has the shortest name. */
const rankOf = ({ label }: CameraChoice): number => Number(ANDROID_NUMBER.exec(label)?.[1] ?? label.length);

export const plainestOf = (current: CameraChoice, backCameras: readonly CameraChoice[]): CameraChoice =>
  backCameras.reduce((best, other) => (other.label && rankOf(other) < rankOf(best) ? other : best), current);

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

const unlessGone = (error: Error): Promise<MediaStream> =>
  PROBLEMS[error.name] === 'missing' ? openPlainBackCamera() : Promise.reject(error);

/** Opens the chosen camera if it is still there, and otherwise the plain one on the back. */
export async function openStream(deviceId: string | null): Promise<MediaStream | CameraProblem> {
  if (!navigator.mediaDevices) return window.isSecureContext ? 'missing' : 'insecure';
  try {
    // Nothing is awaited first: an iPhone asks for permission less often when the request comes straight from a tap.
    return await (deviceId === null ? openPlainBackCamera() : ask({ deviceId: { exact: deviceId } }).catch(unlessGone));
  } catch (error) {
    return PROBLEMS[(error as Error).name] ?? 'busy';
  }
}

/** Names a lens at a resolution, the same way up or sideways: a focal length holds for just that. */
export const lensKey = (label: string, width: number, height: number): string =>
  `${label} ${Math.max(width, height)}x${Math.min(width, height)}`;
