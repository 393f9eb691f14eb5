import { isIos } from '../kit/platform';
import { Store } from '../store';
import { type CameraProblem, openStream, stopStream } from './stream';

export interface CameraState {
  readonly stream: MediaStream | null;
  readonly problem: CameraProblem | null;
}

/** A camera that dies again this soon after it was revived is not revived a second time. */
const RELAPSE_MS = 5000;
/** Phones mute the camera for a moment when they turn or ring. For longer than this, it is dead. */
const LONGEST_MUTE_MS = 3000;

/** iOS asks for permission again after a minute without the camera, unless a tap opens it. */
const IOS_PATIENCE_MS = 55_000;
/** A visit to another tab that is shorter than this keeps the stream, with its picture turned off. */
const LINGER_MS = 180_000;

/** Keeps a camera open while it is wanted and the app is in front, and opens it again when it dies. */
export class LiveCamera extends Store<CameraState> {
  private wanted = false;
  private deviceId: string | null = null;
  private attempt = 0;
  private revivedAtMs = Number.NEGATIVE_INFINITY;
  private closedAtMs: number | null = null;
  private lingering: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super({ stream: null, problem: null });
    document.addEventListener('visibilitychange', () => this.resume());
  }

  want(wanted: boolean, deviceId: string | null): void {
    if (wanted === this.wanted && deviceId === this.deviceId) return;
    const kept = deviceId === this.deviceId ? this.state.stream?.getVideoTracks()[0] : undefined;
    this.wanted = wanted;
    this.deviceId = deviceId;
    clearTimeout(this.lingering);
    if (kept) kept.enabled = wanted;
    else this.resume();
    if (kept && !wanted) this.lingering = setTimeout(() => this.close(null), LINGER_MS);
  }

  /** Opens the camera by itself, unless that would bring up a question which a tap would not. */
  private resume(): void {
    const isStale = this.closedAtMs !== null && Date.now() - this.closedAtMs > IOS_PATIENCE_MS;
    if (isStale && this.wanted && isIos()) this.close('asleep');
    else void this.restart();
  }

  async restart(): Promise<void> {
    const attempt = this.close(null);
    if (!this.wanted || document.visibilityState === 'hidden') return;
    const opened = await openStream(this.deviceId);
    if (attempt !== this.attempt) {
      if (typeof opened !== 'string') stopStream(opened);
    } else if (typeof opened === 'string') {
      this.set({ problem: opened });
    } else {
      this.closedAtMs = null;
      this.watchOver(opened);
      this.set({ stream: opened });
    }
  }

  private close(problem: CameraProblem | null): number {
    if (this.state.stream) {
      stopStream(this.state.stream);
      this.closedAtMs = Date.now();
    }
    this.set({ stream: null, problem });
    return ++this.attempt;
  }

  private watchOver(stream: MediaStream): void {
    const [track] = stream.getVideoTracks();
    const revive = (): void => {
      if (this.state.stream !== stream) return;
      const relapsed = performance.now() - this.revivedAtMs < RELAPSE_MS;
      this.revivedAtMs = performance.now();
      if (relapsed) this.close('stopped');
      else void this.restart();
    };
    track.addEventListener('ended', revive);
    track.addEventListener('mute', () => setTimeout(() => track.muted && revive(), LONGEST_MUTE_MS));
  }
}
