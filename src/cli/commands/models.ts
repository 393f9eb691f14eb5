import type { Command } from 'commander';

export function addModels(program: Command): void {
  program
    .command('models')
    .description('Install the pretrained models, and check their checksums.')
    .argument('[names...]', 'segmenter, or in a checkout the optional detector (default: all)')
    .option('--from <folder>', "take the publishers' files from this folder, and download nothing")
    .action(async (names: string[], flags: { from?: string }) =>
      (await import('../models/models')).models(names, flags),
    );
}
