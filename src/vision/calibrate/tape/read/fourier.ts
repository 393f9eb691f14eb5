// Cells are short, of any length, and wanted only up to a low order, so a direct sum beats a fast transform. A sine
// and a cosine each repeat themselves in the four quarters of a cell, so the quarters are added up first.

/** One order's complex amplitude in each cell. */
export interface Series {
  readonly real: Float32Array;
  readonly imaginary: Float32Array;
}

/** The Fourier series of rows of cells, each of an even number of `bins`, from order 1 up to `orders`. */
export class CellTransform {
  private readonly bins: number;
  private readonly orders: number;
  /** The bins from a cell's start to its quarter. */
  private readonly span: number;
  /** For each order and bin, the cosine and then minus the sine. */
  private readonly waves: Float64Array;
  /** For even orders and then odd ones, what multiplies each of the `waves`. */
  private readonly folded: Float64Array;

  constructor(bins: number, orders: number) {
    const span = (bins >> 2) + 1;
    [this.bins, this.orders, this.span] = [bins, orders, span];
    this.folded = new Float64Array(4 * span);
    this.waves = new Float64Array(2 * span * orders);
    for (let order = 1, at = 0; order <= orders; order++) {
      for (let bin = 0; bin < span; bin++) {
        // A bin on a fold is counted twice.
        const gain = (bin === 0 || 4 * bin === bins ? 1 : 2) / bins;
        this.waves[at++] = gain * Math.cos((2 * Math.PI * order * bin) / bins);
        this.waves[at++] = -gain * Math.sin((2 * Math.PI * order * bin) / bins);
      }
    }
  }

  seriesOf(samples: Float32Array): Series[] {
    const { bins, orders, span, waves, folded } = this;
    const cells = samples.length / bins;
    const amplitudes = new Float32Array(2 * orders * cells);
    for (let cell = 0; cell < cells; cell++) {
      this.fold(samples, cell * bins);
      for (let order = 1, wave = 0; order <= orders; order++) {
        let real = 0;
        let imaginary = 0;
        for (let at = (order & 1) * 2 * span, end = at + 2 * span; at < end; at += 2, wave += 2) {
          real += folded[at] * waves[wave];
          imaginary += folded[at + 1] * waves[wave + 1];
        }
        amplitudes[(2 * order - 2) * cells + cell] = real;
        amplitudes[(2 * order - 1) * cells + cell] = imaginary;
      }
    }
    return Array.from({ length: orders }, (_, index) => ({
      real: amplitudes.subarray(2 * index * cells, (2 * index + 1) * cells),
      imaginary: amplitudes.subarray((2 * index + 1) * cells, (2 * index + 2) * cells),
    }));
  }

  private fold(samples: Float32Array, start: number): void {
    const { bins, span, folded } = this;
    const middle = start + (bins >> 1);
    for (let bin = 0; bin < span; bin++) {
      const first = samples[start + bin];
      const second = samples[middle - bin];
      const third = samples[middle + bin];
      const fourth = samples[bin === 0 ? start : start + bins - bin];
      folded[2 * bin] = first + fourth + (third + second);
      folded[2 * bin + 1] = first - fourth + (third - second);
      folded[2 * (span + bin)] = first + fourth - (third + second);
      folded[2 * (span + bin) + 1] = first - fourth - (third - second);
    }
  }
}
