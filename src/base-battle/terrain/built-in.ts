import atticRaid from '../terrains/attic-raid.json';
import bathTime from '../terrains/bath-time.json';
import biscuitRun from '../terrains/biscuit-run.json';
import blockCastle from '../terrains/block-castle.json';
import bouncyBed from '../terrains/bouncy-bed.json';
import playMat from '../terrains/play-mat.json';
import toolBench from '../terrains/tool-bench.json';
import trainSet from '../terrains/train-set.json';
import type { DuelTerrain } from './terrain';
import { terrainSchema } from './terrain-file';

/** Simplest first. They pass the same checks as a player's file. */
export const TERRAINS: readonly DuelTerrain[] = [
  playMat,
  biscuitRun,
  bouncyBed,
  blockCastle,
  toolBench,
  trainSet,
  bathTime,
  atticRaid,
].map((data) => terrainSchema.parse(data));

/** "Play Mat" is play-mat. */
export const slugOf = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, '-');
