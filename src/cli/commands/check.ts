import type { Command } from 'commander';
import { chunksOf, STANDARD_INPUT, unreadableFile } from '../files';
import { readLines } from '../lines';
import { printLines } from '../print';

/** Thousands of times any real question, yet it keeps a wrong file from filling memory. */
const MOST_LINE_CHARACTERS = 1_000_000;
const TOO_LONG = { error: `json: a line must be at most ${MOST_LINE_CHARACTERS} characters long` };

async function check(path: string): Promise<void> {
  const { answerLine } = await import('../../combat/rules/questions');
  if (path === STANDARD_INPUT && process.stdin.isTTY) {
    process.stderr.write('Type one JSON question on each line, and Ctrl-D to finish.\n');
  }
  for await (const line of readLines(chunksOf(path), MOST_LINE_CHARACTERS)) {
    if (line?.includes('\0')) throw unreadableFile(path, 'it is not plain text, or is in UTF-16, so save it as UTF-8');
    await printLines([JSON.stringify(line === null ? TOO_LONG : answerLine(line))]);
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('answer rules questions: one JSON object on each line, and one answer for each')
    .argument('[file]', 'the questions; - is standard input', STANDARD_INPUT)
    .option('--json', 'also print a failure to read the file as JSON; the answers always are')
    .addHelpText('after', `\nExample:\n  echo '{"type":"move","unit":{"size":"steed"}}' | rangefinder check`)
    .action(check);
}
