import { Command, CommanderError } from 'commander';
import { oneLine } from '../text/words';
import { addCheck } from './commands/check';
import { addDiary } from './commands/diary';
import { addMeasure } from './commands/measure';
import { addModels } from './commands/models';
import { addOutline } from './commands/outline';
import { addScan } from './commands/scan';
import { addServe } from './commands/serve';
import { addSheet } from './commands/sheet';
import { addSimulate } from './commands/simulate';
import { addTrack } from './commands/track';
import { badArgument, Failure } from './failure';

const FAILURE_EXIT_CODE = 2;

const program = new Command('rangefinder')
  .description('Measures toy battles from pictures, and answers rules questions.')
  .exitOverride()
  .configureOutput({ outputError: () => undefined });

// Each command loads its heavy parts only when it runs.
addMeasure(program);
addOutline(program);
addTrack(program);
addScan(program);
addCheck(program);
addSheet(program);
addServe(program);
addModels(program);
addSimulate(program);
addDiary(program);

function report(failure: Failure): void {
  const message = oneLine(failure.message);
  process.stderr.write(`${message}\n`);
  if (process.argv.includes('--json')) {
    process.stdout.write(`${JSON.stringify({ error: { code: failure.code, message } })}\n`);
  }
  process.exitCode = FAILURE_EXIT_CODE;
}

function usageFailure(error: CommanderError): Failure {
  const cause = error.code === 'commander.help' ? 'no command was given' : error.message.replace(/^error: /, '');
  return badArgument(`Cannot run that: ${cause.replaceAll('\n', ' ').replace(/\.$/, '')}; see rangefinder --help.`);
}

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure) report(error);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.exitCode !== 0) report(usageFailure(error));
}
