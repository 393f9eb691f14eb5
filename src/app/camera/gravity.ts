import { toRadians, type Vec3 } from '../../geometry/units';
import { length, normalise, subtract, vec3 } from '../../geometry/vector';

/** In m/s². */
const GRAVITY = 9.81;
/** A pull that is further than this from gravity, in m/s², comes from a shaken phone and does not point down. */
const MOST_SHAKE = 1;
/** Sensors report many times a second. An older reading is from before the phone last moved. */
const OLDEST_READING_MS = 1500;

/**
 * Down in the back camera's axes, from the pull that the phone reports in its own (x right, y to its top, z out of
 * the screen). iPhones report the opposite sign, which calibration settles from the picture.
 */
export function downInCamera(pull: Vec3, screenAngleDegrees: number): Vec3 | undefined {
  if (!(Math.abs(length(pull) - GRAVITY) < MOST_SHAKE)) return undefined;
  const angle = toRadians(screenAngleDegrees);
  const right = pull.x * Math.cos(angle) - pull.y * Math.sin(angle);
  const up = pull.x * Math.sin(angle) + pull.y * Math.cos(angle);
  return normalise(vec3(-right, up, pull.z));
}

const vectorOf = (reading: DeviceMotionEventAcceleration | null): Vec3 =>
  vec3(reading?.x ?? 0, reading?.y ?? 0, reading?.z ?? 0);

/** Safari's `screen.orientation.angle` has run the wrong way round in some versions; the older property never has. */
const screenAngle = (): number => window.orientation ?? window.screen.orientation?.angle ?? 0;

let latest: { readonly down: Vec3 | undefined; readonly atMs: number } | null = null;
/** The sensor has spoken, or the players have been asked for it. */
let settled = false;

function record(event: DeviceMotionEvent): void {
  const pull = subtract(vectorOf(event.accelerationIncludingGravity), vectorOf(event.acceleration));
  latest = { down: downInCamera(pull, screenAngle()), atMs: performance.now() };
  settled ||= latest.down !== undefined;
}

export function listenForGravity(listening: boolean): void {
  if (listening) window.addEventListener('devicemotion', record);
  else window.removeEventListener('devicemotion', record);
}

export const gravityNow = (): Vec3 | undefined =>
  latest && performance.now() - latest.atMs < OLDEST_READING_MS ? latest.down : undefined;

const motionGate = (): { requestPermission?: () => Promise<string> } | undefined =>
  window.DeviceMotionEvent as { requestPermission?: () => Promise<string> } | undefined;

export const mustAskForGravity = (): boolean =>
  !settled && navigator.maxTouchPoints > 0 && motionGate()?.requestPermission !== undefined;

/** Call from a tap: iPhones refuse to ask otherwise. */
export async function askForGravity(): Promise<boolean> {
  settled = true;
  const answer = await motionGate()
    ?.requestPermission?.()
    .catch(() => 'denied');
  return answer !== 'denied';
}
