import type { Command } from 'commander';
import type { DiaryFlags } from '../diary/diary';

export function addDiary(program: Command): void {
  program
    .command('diary')
    .description('read a backup of the war diary')
    .argument('<backup>', 'the zip file that the app made, or - for standard input')
    .option('--html <out.html>', 'write every season as one illustrated page')
    .option('--json', 'print the contents as JSON')
    .action(async (path: string, flags: DiaryFlags) => (await import('../diary/diary')).readDiary(path, flags));
}
