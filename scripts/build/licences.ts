import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Section } from '../../src/hosting/notices.ts';
import { COMPILED_IN } from './compiled-in.ts';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
  readonly homepage?: string;
  readonly repository?: string | { readonly url: string };
}

/** Where to read the text of a licence that a package names and does not include. */
const COMMON_LICENCES: Readonly<Record<string, string>> = {
  'Apache-2.0': 'node_modules/@opencvjs/web/LICENSE',
  'BSD-2-Clause': 'node_modules/terser/LICENSE',
  'BSD-3-Clause': 'node_modules/source-map-js/LICENSE',
  ISC: 'node_modules/semver/LICENSE',
  MIT: 'LICENSE',
};

const LICENCE_FILE = /^(licen[cs]e|copying|notice|copyrightnotice)/i;
const LICENCE_IN_README = /^#* *licen[cs]e.*\n([\s\S]*copyright[\s\S]*)/im;
/** Vite's file goes on to the packages inside Vite itself, which stay out of the build. */
const TOOLS_OWN_PACKAGES = /^# Licenses of bundled dependencies[\s\S]*/m;

const read = (path: string): string => readFileSync(path, 'utf8').replaceAll('\r', '');

function licenceTextIn(folder: string): string | undefined {
  const files = readdirSync(folder);
  const texts = files.filter((file) => LICENCE_FILE.test(file)).map((file) => read(join(folder, file)));
  if (texts.length > 0) return texts.join('\n').replace(TOOLS_OWN_PACKAGES, '');
  const readme = files.find((file) => /^readme/i.test(file));
  return readme && LICENCE_IN_README.exec(read(join(folder, readme)))?.[1];
}

function pointerToCommonText({ name, license = '' }: Manifest): string {
  if (license.split(' AND ').every((part) => part in COMMON_LICENCES)) return "The licence's text is at the end.";
  throw new Error(`${name} is bundled, and has no text of its licence "${license}": add one to COMMON_LICENCES.`);
}

function sourceOf({ repository, homepage }: Manifest): string | undefined {
  const address = typeof repository === 'object' ? repository.url : (repository ?? homepage);
  return address
    ?.replace(/^(git\+)?(git|ssh|https):\/\/(git@)?/, 'https://')
    .replace(/^(github:)?(?=[\w-]+\/)/, 'https://github.com/')
    .replace(/\.git$/, '');
}

export function packageNotice(folder: string): Section {
  const manifest: Manifest = JSON.parse(read(join(folder, 'package.json')));
  const { name, version, license, author } = manifest;
  const maker = (typeof author === 'object' ? author.name : author)?.replace(/\.?( [<(].*)?$/, '');
  const source = sourceOf(manifest);
  const inside = COMPILED_IN[name];
  const paragraphs = [
    [maker && `By ${maker}.`, source && `Source: ${source}`].filter(Boolean).join(' '),
    inside?.words,
    inside?.licenceFile
      ? read(join(folder, inside.licenceFile))
      : (licenceTextIn(folder) ?? pointerToCommonText(manifest)),
  ];
  return {
    title: `${name} ${version} (${license?.replace(/[()]/g, '')})`,
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
}

/** A text's own holder is left out, since each package's is named with the package. */
export const commonLicences = (): Section[] =>
  Object.entries(COMMON_LICENCES).map(([name, path]) => ({
    title: `The ${name} licence`,
    text: read(path)
      .replace(/^Copyright (\(c\)|\d).*\n/im, '')
      .replace(
        /names of the Mozilla Foundation nor the names of project/,
        'name of the copyright holder nor the names of its',
      ),
  }));
