import type { Rolldown } from 'vite';

const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

function sourcesOf(file: Rolldown.OutputChunk | Rolldown.OutputAsset): readonly string[] {
  if (file.type === 'asset') return file.originalFileNames;
  return Object.entries(file.modules).flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? [id] : []));
}

/** The files that some of a bundle's bytes came from. */
export const sourcesIn = (bundle: Rolldown.OutputBundle): string[] => Object.values(bundle).flatMap(sourcesOf);

/** The folders of the packages that these files belong to. */
export const packagesOf = (sources: readonly string[]): string[] => [
  ...new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source.replace('\0', ''))?.[1] ?? [])),
];
