import type { Command } from 'commander';
import { PAPERS, type Paper, SHEET_LETTERS, type SheetLetter } from '../../vision/calibrate/sheet-layout';
import { choiceOf } from '../choice';
import { badArgument } from '../failure';
import { writeUserFile } from '../files';

interface SheetFlags {
  readonly paper: string;
  readonly out: string;
  readonly json?: boolean;
}

/** One letter, or a run of them such as "A-D". */
function parseLetters(typed: string): SheetLetter[] {
  const ends = typed.split('-').map((end) => SHEET_LETTERS.indexOf(end.toUpperCase() as SheetLetter));
  const [first, last = first] = ends;
  if (ends.length <= 2 && first >= 0 && last >= first) return SHEET_LETTERS.slice(first, last + 1);
  throw badArgument(`There is no sheet "${typed}": give A, B, C or D, or A-D for all four.`);
}

async function writeSheets(typed: readonly string[], flags: SheetFlags): Promise<void> {
  const letters = [...new Set((typed.length > 0 ? typed : ['A']).flatMap(parseLetters))];
  const paper = choiceOf('--paper', Object.keys(PAPERS) as Paper[], flags.paper);
  const { sheetPdf } = await import('../../print/sheet');
  await writeUserFile(flags.out, await sheetPdf(letters, paper));
  if (flags.json) process.stdout.write(`${JSON.stringify({ out: flags.out, sheets: letters, paper })}\n`);
  else if (process.stderr.isTTY) process.stderr.write(`Wrote ${flags.out}. Print it at 100%.\n`);
}

export function addSheet(program: Command): void {
  program
    .command('sheet')
    .description('write the printable marker sheet as a PDF')
    .argument('[letters...]', 'A (the default), B, C or D, or a run such as A-D; one page each')
    .option('--paper <size>', 'a4 or letter', 'a4')
    .requiredOption('--out <file.pdf>', 'where to write it')
    .option('--json', 'print what was written as JSON')
    .action(writeSheets);
}
