import { boxAround } from '../../geometry/polygon';
import { sum } from '../../geometry/statistics';
import { distance2 } from '../../geometry/vector';
import { has, MOST_MEMBERS, only } from '../node-set';
import { COLOURS } from '../troops';
import { boardOf, nodesOf, reachFrom } from './board';
import type { DuelTerrain } from './terrain';

/** Two nodes nearer than this share of the terrain's longer side cannot be tapped apart on a phone. */
const LEAST_SPACING = 1 / 12;

type TerrainCheck = (terrain: DuelTerrain) => string | undefined;

const repeatIn = (ids: readonly string[]): string | undefined => ids.find((id, index) => ids.indexOf(id) < index);

const nodeFault: TerrainCheck = (terrain) => {
  const ids = nodesOf(terrain).map(({ id }) => id);
  if (ids.length > MOST_MEMBERS) return `it has ${ids.length} bases and headquarters, and at most ${MOST_MEMBERS} fit`;
  const homeless = COLOURS.find((colour) => !terrain.headquarters.some(({ player }) => player === colour));
  if (homeless) return `${homeless} has no headquarters`;
  const twice = repeatIn(ids);
  return twice && `the id "${twice}" is used twice`;
};

const gateFault: TerrainCheck = ({ bases }) => {
  const shut = bases.find(({ kind, allows }) => kind === 'gate' && !allows?.length);
  if (shut) return `the gate "${shut.id}" needs "allows", a list of the strengths that may enter`;
  const stray = bases.find(({ kind, allows }) => kind !== 'gate' && allows);
  return stray && `the base "${stray.id}" has "allows" but is not a gate`;
};

const pathFault: TerrainCheck = (terrain) => {
  const ids = nodesOf(terrain).map(({ id }) => id);
  const unknown = terrain.paths.flat().find((id) => !ids.includes(id));
  if (unknown) return `a path leads to "${unknown}", which is no base or headquarters`;
  const loop = terrain.paths.flatMap((chain) => chain.filter((id, index) => id === chain[index + 1]))[0];
  return loop && `a path joins "${loop}" to itself`;
};

const regionFault: TerrainCheck = (terrain) => {
  for (const [index, { bases }] of terrain.regions.entries()) {
    const name = `regions[${index}]`;
    const home = terrain.headquarters.find(({ id }) => bases.includes(id));
    if (home) return `${name} lists the headquarters "${home.id}", and only bases can surround a region`;
    const unknown = bases.find((id) => !terrain.bases.some((base) => base.id === id));
    if (unknown) return `${name} lists "${unknown}", which is no base`;
    const twice = repeatIn(bases);
    if (twice) return `${name} lists "${twice}" twice`;
    if (bases.length < 2) return `${name} needs at least two bases`;
  }
};

const objectiveFault: TerrainCheck = ({ objective, regions }) => {
  if (regions.length === 0) return 'it needs at least one region with a medal';
  const total = sum(regions.map(({ medals }) => medals));
  if (objective < 1 || objective > total) return `the objective must be from 1 to ${total}, the number of medals`;
};

const graphFault: TerrainCheck = (terrain) => {
  const board = boardOf(terrain);
  const { nodes, headquarters, neighbours } = board;
  const joined = only(0) | reachFrom(board, only(0), ~0);
  const island = nodes.find((_, node) => !has(joined, node));
  if (island) return `no paths lead from "${nodes[0].id}" to "${island.id}"`;
  const exposed = nodes.find((_, node) => has(headquarters[0], node) && neighbours[node] & headquarters[1]);
  return exposed && `the headquarters "${exposed.id}" is next to an enemy headquarters`;
};

const spacingFault: TerrainCheck = (terrain) => {
  const nodes = nodesOf(terrain);
  const [left, top, right, bottom] = boxAround(nodes);
  const least = LEAST_SPACING * Math.max(right - left, bottom - top);
  for (const [index, node] of nodes.entries()) {
    const near = nodes.slice(index + 1).find((other) => distance2(node, other) <= least);
    if (near) return `"${node.id}" and "${near.id}" are too close together to tap: move them apart`;
  }
};

/** In order: each relies on those before it. */
const CHECKS = [nodeFault, gateFault, pathFault, regionFault, objectiveFault, graphFault, spacingFault];

/** The first thing wrong with a terrain whose fields have the right types (T1, T2, T4). */
export function terrainFault(terrain: DuelTerrain): string | undefined {
  for (const check of CHECKS) {
    const fault = check(terrain);
    if (fault) return fault;
  }
}
