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

/** Keeps a camera open while it is wanted and the app is in front, and opens it again when it dies. */
export class LiveCamera extends Store<CameraState> {
  private wanted = false;
  private deviceId: string | null = null;
  private attempt = 0;
  private revivedAtMs = Number.NEGATIVE_INFINITY;

  constructor() {
    super({ stream: null, problem: null });
    document.addEventListener('visibilitychange', () => this.restart());
  }

  want(wanted: boolean, deviceId: string | null): void {
    if (wanted === this.wanted && deviceId === this.deviceId) return;
    this.wanted = wanted;
    this.deviceId = deviceId;
    void this.restart();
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
      this.watchOver(opened);
      this.set({ stream: opened });
    }
  }

  private close(problem: CameraProblem | null): number {
    if (this.state.stream) stopStream(this.state.stream);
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
