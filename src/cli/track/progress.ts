import type { WriteStream } from 'node:tty';

const BAR_CELLS = 30;
const ERASE_LINE = '\r\x1b[K';

/** A bar on one line of a terminal, and nothing anywhere else. */
export class Progress {
  private readonly stream: Pick<WriteStream, 'isTTY' | 'write'>;

  constructor(stream: Pick<WriteStream, 'isTTY' | 'write'>) {
    this.stream = stream;
  }

  show(timeS: number, durationS: number | null): void {
    if (!this.stream.isTTY) return;
    const filled = durationS ? Math.min(BAR_CELLS, Math.round((BAR_CELLS * timeS) / durationS)) : 0;
    const text = durationS
      ? `[${'#'.repeat(filled).padEnd(BAR_CELLS, '-')}] ${timeS.toFixed(0)} of ${durationS.toFixed(0)} s`
      : `${timeS.toFixed(0)} s`;
    this.stream.write(ERASE_LINE + text);
  }

  clear(): void {
    if (this.stream.isTTY) this.stream.write(ERASE_LINE);
  }
}
