import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { quoted } from '../../text/words';
import { badArgument, Failure } from '../failure';
import { statOf, unreadableFile } from '../files';
import { packageFile } from '../package-files';
import { detectorModel, segmenterModel } from './catalogue';
import { installModel, type Model } from './install';

/** Only a build can take in the detector, and only a checkout can build. */
const offered = (): Model[] => [
  segmenterModel(),
  ...(existsSync(packageFile('vite.config.ts')) ? [detectorModel()] : []),
];

function named(name: string): Model {
  const model = offered().find((each) => each.name === name);
  if (model) return model;
  throw badArgument(
    `There is no model ${quoted(name)} here: choose ${offered()
      .map((each) => each.name)
      .join(' or ')}.`,
  );
}

async function heldIn(folder: string): Promise<Model[]> {
  const files = offered().map(({ published }) => published.file);
  const found = await Promise.all(files.map((file) => statOf(join(folder, file))));
  if (found.some(Boolean)) return offered().filter((_, index) => found[index]);
  throw unreadableFile(`a model from ${folder}`, `it holds no ${files.join(' or ')}`);
}

/** One model's failure does not stop the next. */
export async function models(names: readonly string[], { from }: { readonly from?: string }): Promise<void> {
  const wanted = names.length > 0 ? names.map(named) : from === undefined ? offered() : await heldIn(from);
  let failure: Failure | undefined;
  for (const model of wanted) {
    try {
      const { isNew } = await installModel(model, from);
      console.log(`The ${model.name} is ${isNew ? 'now' : 'already'} in ${model.path}.`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw failure;
}
