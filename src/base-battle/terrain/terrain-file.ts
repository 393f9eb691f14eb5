import { faultyFile, type JsonFile, parseJsonFile } from '../../text/json-file';
import { wordAmong } from '../../text/words';
import { MOST_MEMBERS } from '../node-set';
import { nodesOf } from './board';
import { type DuelTerrain, terrainFields } from './terrain';
import { terrainFault } from './validity';

/** A terrain holds a few kilobytes. */
export const MOST_TERRAIN_MEGABYTES = 1;

export const terrainSchema = terrainFields.superRefine(
  (terrain, context) => {
    const message = terrainFault(terrain);
    if (message) context.addIssue({ code: 'custom', message });
  },
  { when: ({ issues }) => issues.length === 0 },
);

/** Paths and regions may name a node in another letter case. */
function withIdsAsDefined(terrain: DuelTerrain): DuelTerrain {
  const ids = nodesOf(terrain).map(({ id }) => id);
  if (ids.length > MOST_MEMBERS) return terrain;
  const asDefined = (typed: string): string => wordAmong(ids, typed) ?? typed;
  return {
    ...terrain,
    paths: terrain.paths.map((chain) => chain.map(asDefined)),
    regions: terrain.regions.map((region) => ({ ...region, bases: region.bases.map(asDefined) })),
  };
}

export function parseTerrain(bytes: Uint8Array): JsonFile<DuelTerrain> {
  const file = parseJsonFile(bytes, terrainFields);
  if (!file.ok) return file;
  const terrain = withIdsAsDefined(file.value);
  const fault = terrainFault(terrain);
  return fault ? faultyFile(fault) : { ok: true, value: terrain };
}

export const makeTerrainFile = (terrain: DuelTerrain): string => `${JSON.stringify(terrain, null, 2)}\n`;
