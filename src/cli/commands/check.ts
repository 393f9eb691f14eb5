import { once } from 'node:events';
import type { Command } from 'commander';
import { readLines } from '../text-file';

/** Thousands of times any real question, yet it keeps a wrong file from filling memory. */
const MOST_LINE_CHARACTERS = 1_000_000;
const TOO_LONG = { error: `json: a line must be at most ${MOST_LINE_CHARACTERS} characters long` };

async function check(): Promise<void> {
  const { answerLine } = await import('../../combat/rules/questions');
  if (process.stdin.isTTY) process.stderr.write('Type one JSON question on each line, and Ctrl-D to finish.\n');
  for await (const line of readLines(process.stdin, MOST_LINE_CHARACTERS)) {
    const answer = line === null ? TOO_LONG : answerLine(line);
    if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, 'drain');
  }
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('answer rules questions: one JSON object on each line of standard input')
    .addHelpText('after', `\nExample:\n  echo '{"type":"move","unit":{"size":"steed"}}' | rangefinder check`)
    .action(check);
}
