// `npm run models [-- --from DIR]` installs the optional detector.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { COCO_SSD, installModel } from './models-install';

const FOLDER = fileURLToPath(new URL('../models/detector', import.meta.url));

const { from } = new Command('npm run models --')
  .description('Download the optional COCO-SSD detector, and check its hash.')
  .option('--from <dir>', `take ${COCO_SSD.file} from this folder instead`)
  .parse()
  .opts<{ from?: string }>();

try {
  // npm moves to the package's root, and a path is relative to where it was typed.
  const source = from === undefined ? undefined : resolve(process.env.INIT_CWD ?? '.', from);
  const outcome = await installModel(COCO_SSD, FOLDER, source);
  console.log(
    `The detector is ${outcome === 'kept' ? 'already' : 'now'} in models/detector. The next build includes it.`,
  );
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
