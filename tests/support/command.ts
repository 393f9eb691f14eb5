import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');

/** Runs the real command, and parses its output where that is JSON. */
export function rangefinder(args: string[], input?: string | Uint8Array) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    input,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** Names files in a folder that is removed after the test file has run. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'rangefinder-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string) => join(folder, name);
}
