import { median } from '../../src/geometry/statistics';

/** Processor time, not the clock's, so that other programs on the machine matter less. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The first run is left out: it pays for compiling. */
export function medianCpuMs(work: () => unknown, runs = 5): number {
  work();
  return median(Array.from({ length: runs }, () => cpuMs(work)));
}
