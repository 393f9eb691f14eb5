import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the script on a machine whose PATH holds only these shell scripts. */
function ensureWith(programs: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'rangefinder-tools-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries({ sudo: 'shift; "$@"', chromium: '', ...programs })) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: folder };
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/ensure-tools.ts'], { env, encoding: 'utf8' });
}

test('installs what is missing', () => {
  const { status, stdout } = ensureWith({ 'apt-get': 'echo "$@"; /bin/cp "$0" "$PATH/ffmpeg"' });
  expect(stdout).toBe('update\ninstall -y --no-install-recommends ffmpeg\n');
  expect(status).toBe(0);
});

test('fails with the exact command when it cannot', () => {
  const { status, stderr } = ensureWith({ 'apt-get': 'exit 1' });
  expect(stderr).toMatch(/apt-get update && (sudo )?apt-get install -y --no-install-recommends ffmpeg\n$/);
  expect(status).toBe(1);
});
