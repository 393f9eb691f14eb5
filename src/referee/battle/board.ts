import { bodyAt } from '../../combat/battle/field';
import { isOnField } from '../../combat/battle/queries/lookup';
import { gearName } from '../../combat/battle/queries/words';
import type { ArmySetup, Goal, Setup, Terrain, UnitSetup } from '../../combat/battle/setup/setup';
import type { Battle, LoosePart, MissionObject } from '../../combat/battle/state';
import { PRIZE_ID } from '../../combat/battle/tables';
import { type Body, centreOf, pointBody } from '../../geometry/body';
import { type TablePoint, tablePoint } from '../../geometry/units';

interface Placed {
  readonly id: string;
  readonly name: string;
  readonly at: TablePoint;
  readonly body: Body;
  readonly army?: string;
}

export interface UnitPiece extends Placed {
  readonly kind: 'unit';
  readonly unit: UnitSetup;
  readonly crippled: boolean;
  /** A leader or a nemesis. */
  readonly crowned: boolean;
  readonly role: 'fighter' | 'installation';
}

/** Anything with a place on the floor. */
export type Piece = UnitPiece | (Placed & { readonly kind: 'part' | 'object' | 'goal' | 'prize' | Terrain['kind'] });

/** What there is to draw, before a battle or during it. */
export interface Board {
  readonly setup: Setup;
  readonly pieces: readonly Piece[];
}

export const TERRAIN_NAMES: Readonly<Record<Terrain['kind'], string>> = { hill: 'hill', wall: 'wall', island: 'rug' };

export const isTerrain = ({ kind }: Piece): boolean => kind in TERRAIN_NAMES;

export const pieceOn = ({ pieces }: Board, id: string | null | undefined): Piece | undefined =>
  pieces.find((piece) => piece.id === id);

export const unitPieces = ({ pieces }: Board): UnitPiece[] => pieces.filter((piece) => piece.kind === 'unit');

/** Every unit but the riders, who go where their machines go. */
export const standingPieces = (board: Board): UnitPiece[] =>
  unitPieces(board).filter(({ unit }) => unit.aboard === undefined);

/** All that can be aimed at or pointed out: units, then smaller things. */
export const pickablePieces = (board: Board): Piece[] => [
  ...unitPieces(board),
  ...board.pieces.filter((piece) => piece.kind !== 'unit' && piece.kind !== 'prize' && !isTerrain(piece)),
];

function unitPiece({ mission }: Setup, unit: UnitSetup, crippled: boolean): UnitPiece {
  const { id, name, army, at } = unit;
  const crowned =
    mission.kind === 'leader' ? mission.leaders.includes(id) : mission.kind === 'nemesis' && mission.unit === id;
  const role = mission.kind === 'guard' && mission.unit === id ? 'installation' : 'fighter';
  return {
    kind: 'unit',
    id,
    name,
    army,
    at,
    body: bodyAt(unit.shape, at, unit.facingDeg),
    unit,
    crippled,
    crowned,
    role,
  };
}

const terrainPiece = ({ id, kind, body }: Terrain): Piece => ({
  kind,
  id,
  name: TERRAIN_NAMES[kind],
  at: centreOf(body),
  body,
});

function goalPiece(armies: readonly ArmySetup[], { id, at, army }: Goal): Piece {
  const owner = armies.find((candidate) => candidate.id === army);
  return { kind: 'goal', id, name: owner ? `${owner.name.toLowerCase()} goal` : 'goal', at, body: pointBody(at), army };
}

const objectPiece = ({ id, name, at }: MissionObject): Piece => ({ kind: 'object', id, name, at, body: pointBody(at) });

function partPiece({ units }: Battle, part: LoosePart): Piece {
  const army = units.find(({ id }) => id === part.owner)?.army;
  return { kind: 'part', id: part.id, name: `loose ${gearName(part)}`, at: part.at, body: pointBody(part.at), army };
}

const sceneryOf = ({ armies, terrain, goals, objects, prize }: Setup | Battle): Piece[] => [
  ...terrain.map(terrainPiece),
  ...goals.map((goal) => goalPiece(armies, goal)),
  ...objects.map(objectPiece),
  ...(prize ? [{ ...objectPiece({ ...prize, id: PRIZE_ID }), kind: 'prize' } as const] : []),
];

/** A rider is where its machine is, as it will be once the battle opens. */
function seated(units: readonly UnitSetup[], unit: UnitSetup): UnitSetup {
  const machine = units.find(({ id }) => id === unit.aboard);
  return machine
    ? {
        ...unit,
        at: tablePoint(machine.at.x, machine.at.y, machine.at.z + machine.shape.heightCm),
        facingDeg: machine.facingDeg,
      }
    : unit;
}

export const boardOfSetup = (setup: Setup): Board => ({
  setup,
  pieces: [...sceneryOf(setup), ...setup.units.map((unit) => unitPiece(setup, seated(setup.units, unit), false))],
});

export const boardOfBattle = (battle: Battle): Board => ({
  setup: battle.setup,
  pieces: [
    ...sceneryOf(battle),
    ...battle.loose.map((part) => partPiece(battle, part)),
    ...battle.units.filter(isOnField).map((unit) => unitPiece(battle.setup, unit, unit.status === 'crippled')),
  ],
});

export const terrainOn = ({ pieces }: Board): Terrain[] =>
  pieces.flatMap(({ id, kind, body }) =>
    kind === 'hill' || kind === 'wall' || kind === 'island' ? [{ id, kind, body }] : [],
  );

/** The first of `stem-1`, `stem-2`… that nothing has taken. */
export function numberedId(stem: string, taken: readonly { readonly id: string }[]): string {
  let number = 1;
  while (taken.some(({ id }) => id === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}
