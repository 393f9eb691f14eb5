import type { WriteStream } from 'node:tty';

const BAR_CELLS = 30;
const ERASE_LINE = '\r\x1b[K';

/** A bar on one line of a terminal, and nothing anywhere else. */
export class Progress {
  private readonly stream: Pick<WriteStream, 'isTTY' | 'write'>;

  constructor(stream: Pick<WriteStream, 'isTTY' | 'write'>) {
    this.stream = stream;
  }

  /** With no `total`, it shows only how much is done. */
  show(done: number, total: number | null, unit: string): void {
    if (!this.stream.isTTY) return;
    const filled = total ? Math.min(BAR_CELLS, Math.round((BAR_CELLS * done) / total)) : 0;
    const text = total
      ? `[${'#'.repeat(filled).padEnd(BAR_CELLS, '-')}] ${done.toFixed(0)} of ${total.toFixed(0)} ${unit}`
      : `${done.toFixed(0)} ${unit}`;
    this.stream.write(ERASE_LINE + text);
  }

  clear(): void {
    if (this.stream.isTTY) this.stream.write(ERASE_LINE);
  }
}
