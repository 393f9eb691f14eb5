import type { ImagePoint } from '../../geometry/units';
import type { Picture } from '../../vision/image/picture';
import { cutOut } from '../../vision/segment/cut-out';
import type { Outline } from '../../vision/segment/outline';
import type { SegmenterName } from '../../vision/segment/segmenter';
import { badArgument, Failure } from '../failure';
import { checkOutput, writeUserFile } from '../files';
import { openPhoto, toSharp } from '../picture';
import { columns } from '../print';
import { pixelOf } from './arguments';
import type { OutlineFlags } from './flags';

interface Outlines {
  /** One for each tap; null on bare floor. */
  readonly items: readonly (Outline | null)[];
  readonly found: readonly Outline[];
  readonly segmenter?: SegmenterName;
}

async function outlinesIn(picture: Picture, taps: readonly ImagePoint[], find: boolean): Promise<Outlines> {
  if (taps.length === 0 && !find) return { items: [], found: [] };
  const segmenter = await (await import('../segmenters')).loadSegmenter();
  const items: (Outline | null)[] = [];
  for (const tap of taps) items.push(await segmenter.outline(picture, tap));
  let found: readonly Outline[] = [];
  if (find) for await (found of segmenter.findAll(picture));
  return { items, found, segmenter: segmenter.name };
}

function tableOf({ width, height }: Picture, { items, found }: Outlines): string {
  const row = (outline: Outline | null, index: number): string[] => [
    `${index}`,
    outline?.box.join(', ') ?? 'bare floor',
  ];
  const box = 'Left, top, right, bottom';
  return [
    `${width} × ${height} pixels`,
    ...columns(['Toy', box], items.map(row)),
    ...columns(['Found', box], found.map(row)),
  ].join('\n');
}

function reportOf({ width, height }: Picture, { items, found, segmenter }: Outlines): object {
  const boxed = (outline: Outline | null): object => ({ box: outline?.box ?? null });
  return { width, height, segmenter, items: items.map(boxed), found: found.map(boxed) };
}

export async function outline(path: string, flags: OutlineFlags): Promise<void> {
  if (flags.out !== undefined && !flags.toy && !flags.find)
    throw badArgument('--out has no toy to cut out: add --toy X,Y or --find.');
  await checkOutput('--out', flags.out, path, 'photo');
  const { picture } = await openPhoto(path);
  const taps = (flags.toy ?? []).map((text) => pixelOf(picture, '--toy', text));
  const outlines = await outlinesIn(picture, taps, flags.find === true);
  if (flags.out !== undefined) {
    const [first] = [...outlines.items, ...outlines.found];
    if (!first) throw new Failure('no-toy', 'There is no toy there to cut out: give --toy a pixel well inside one.');
    await writeUserFile(flags.out, await toSharp(cutOut(picture, first)).png().toBuffer());
  }
  console.log(flags.json ? JSON.stringify(reportOf(picture, outlines)) : tableOf(picture, outlines));
}
