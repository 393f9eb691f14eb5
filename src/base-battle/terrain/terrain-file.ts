import { z } from 'zod';
import { type Terrain, terrainFields } from './terrain';
import { terrainFault } from './validity';

export const terrainSchema = terrainFields.superRefine(
  (terrain, context) => {
    const message = terrainFault(terrain);
    if (message) context.addIssue({ code: 'custom', message });
  },
  { when: ({ issues }) => issues.length === 0 },
);

export type ParsedTerrain =
  { readonly ok: true; readonly terrain: Terrain } | { readonly ok: false; readonly fault: string };

function faultOf({ code, path, message }: z.core.$ZodIssue): string {
  if (code === 'custom') return message;
  return `${z.core.toDotPath(path) || 'the terrain'} ${message}`;
}

/** Reads a terrain file's text. The fault is a clause that names the first thing wrong. */
export function parseTerrain(text: string): ParsedTerrain {
  if (!text.trim()) return { ok: false, fault: 'the file is empty' };
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return { ok: false, fault: `it is not JSON (${(error as Error).message.replace(/[\s\p{C}]+/gu, ' ')})` };
  }
  const parsed = terrainSchema.safeParse(data);
  return parsed.success ? { ok: true, terrain: parsed.data } : { ok: false, fault: faultOf(parsed.error.issues[0]) };
}

export const makeTerrainFile = (terrain: Terrain): string => `${JSON.stringify(terrain, null, 2)}\n`;

/** A terrain holds a few kilobytes. */
export const MOST_TERRAIN_MEGABYTES = 1;
