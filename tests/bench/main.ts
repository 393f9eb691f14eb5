// Runs each NAME.bench.ts, or those named as arguments. Speeds are ratios within one run.
import { readdirSync } from 'node:fs';

export interface Figure {
  readonly figure: string;
  readonly value: number;
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly note?: string;
}

const known = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no bench called ${unknown.join(' or ')}: choose from ${known.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : known) {
  console.log(name);
  const figures: Figure[] = await (await import(`./${name}.bench.ts`)).default();
  for (const { figure, value, atMost, atLeast, note = '' } of figures) {
    const holds = value <= (atMost ?? Number.POSITIVE_INFINITY) && value >= (atLeast ?? Number.NEGATIVE_INFINITY);
    const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
    const verdict = holds ? '' : 'SHORT';
    console.log(
      `  ${figure.padEnd(58)} ${value.toFixed(2).padStart(8)}  ${target.padEnd(14)} ${verdict} ${note}`.trimEnd(),
    );
    if (!holds) process.exitCode = 1;
  }
}
