interface Layer {
  readonly weights: readonly (readonly number[])[];
  readonly biases: readonly number[];
}

const swish = (sum: number): number => sum / (1 + Math.exp(-sum));

export function outputsFor(layers: readonly Layer[], inputs: readonly number[]): readonly number[] {
  return layers.reduce<readonly number[]>((values, { weights, biases }, depth) => {
    const sums = biases.map((bias, unit) =>
      values.reduce((total, value, at) => total + value * weights[unit][at], bias),
    );
    return depth < layers.length - 1 ? sums.map(swish) : sums;
  }, inputs);
}
