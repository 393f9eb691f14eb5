// Installs a system's packages without asking for a password.
import { spawnSync } from 'node:child_process';

export type Command = readonly string[];

export const aptCommands = (packages: readonly string[]): Command[] => [
  ['apt-get', 'update'],
  ['apt-get', 'install', '-y', '--no-install-recommends', ...packages],
];

function succeeds([program, ...rest]: Command): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, rest, { stdio: ['ignore', 'inherit', 'inherit'], env }).status === 0;
}

/** Stops at the first that fails, and gives what the user should do if that was not enough. */
export function tryCommands(commands: readonly Command[], needsRoot: boolean): string {
  const needsSudo = needsRoot && process.getuid?.() !== 0;
  commands.every((command) => succeeds(needsSudo ? ['sudo', '-n', ...command] : command));
  return `run ${commands.map((command) => (needsSudo ? 'sudo ' : '') + command.join(' ')).join(' && ')}`;
}
