import { type Command, InvalidArgumentError } from 'commander';
import type { ServeOptions } from '../serve/serve';

const HIGHEST_PORT = 65_535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number up to ${HIGHEST_PORT}.`);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('Serve the app to this computer, and to phones on the local network.')
    .option('--host <address>', 'the one address that HTTPS listens on (default: every address of this computer)')
    .option('--port <number>', 'the plain HTTP port, on localhost only; 0 picks a free one', parsePort, 8080)
    .option('--https-port <number>', 'the HTTPS port for phones; 0 picks a free one', parsePort, 8443)
    .option('--no-https', 'serve localhost only')
    .option('--dir <folder>', 'the built app (default: the one beside this command)')
    .action(async (options: ServeOptions) => {
      const { serve } = await import('../serve/serve');
      process.stdout.write((await serve(options)).greeting);
    });
}
