/** Frames a second. */
export interface FrameRates {
  readonly camera: number;
  /** The rest are dropped. */
  readonly measured: number;
}

/** Rates are taken over this long: several frames even on a slow phone, and soon up to date. */
const WINDOW_MS = 3000;

/** Counts the frames that the camera shows, and those that are measured. */
export class Pace {
  private timesMs: Record<keyof FrameRates, number[]> = { camera: [], measured: [] };

  count(kind: keyof FrameRates, nowMs: number): void {
    const timesMs = [...this.timesMs[kind], nowMs];
    // One time from before the window is kept, so that frames further apart than the window still have a rate.
    const first = timesMs.findIndex((atMs) => nowMs - atMs < WINDOW_MS);
    this.timesMs[kind] = timesMs.slice(Math.max(0, first - 1));
  }

  /** Of the camera's last few seconds, however long ago they were. Null until two frames have been measured. */
  get rates(): FrameRates | null {
    const [camera, measured] = [this.timesMs.camera, this.timesMs.measured].map(
      (timesMs) => (1000 * (timesMs.length - 1)) / ((timesMs.at(-1) ?? 0) - timesMs[0]),
    );
    return camera > 0 && measured > 0 ? { camera, measured } : null;
  }

  /** The camera has started again, and the pause is no part of its rate. */
  reset(): void {
    this.timesMs = { camera: [], measured: [] };
  }
}
