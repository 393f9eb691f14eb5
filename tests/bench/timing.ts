import { median } from '../../src/geometry/statistics';

/** Gives the milliseconds since it was made: of processor time, not the clock's, so that other programs matter less. */
export function stopwatch(): () => number {
  const before = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
}

export function cpuMs(work: () => unknown): number {
  const watch = stopwatch();
  work();
  return watch();
}

/** The first run is left out: it pays for compiling. */
export function medianCpuMs(work: () => unknown, runs = 5): number {
  work();
  return median(Array.from({ length: runs }, () => cpuMs(work)));
}
