// npm run soak -- [--minutes N] [--plant-leak]
import { spawnSync } from 'node:child_process';
import { Command, InvalidArgumentError } from 'commander';

function minutesOf(text: string): number {
  if (Number(text) >= 1 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number of minutes, 1 or more.');
}

const { minutes, plantLeak } = new Command('npm run soak --')
  .description('play a battle on a fake camera, and check that memory stays flat and taps stay quick')
  .option('--minutes <N>', 'how long the camera runs after warming up', minutesOf, 30)
  .option('--plant-leak', 'make the worker keep some memory with each frame, to see the soak fail')
  .parse()
  .opts();

const env = { ...process.env, SOAK_MINUTES: String(minutes), SOAK_LEAK: plantLeak ? '1' : '' };
const succeeds = (command: string): boolean => spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;

const isBuilt = succeeds('npm run -s build -- --logLevel error');
process.exitCode = isBuilt && succeeds('npx playwright test --config tests/soak') ? 0 : 1;
