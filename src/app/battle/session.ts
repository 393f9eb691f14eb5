import type { Game } from '../../combat/battle/log';
import type { Terrain } from '../../combat/battle/setup';
import type { Size } from '../../combat/rules/tables';
import type { Cm, ImagePoint } from '../../geometry/units';
import { type Board, boardOfBattle, boardOfSetup } from '../../referee/battle/board';
import { type Muster, newMuster, setupOf } from '../../referee/battle/muster';
import type { Aim } from '../../referee/battle/plan';
import type { Sightings } from '../../referee/battle/sightings';
import type { Hill } from '../../referee/measure/hill';
import type { Sighting } from '../../referee/measure/sighting';
import { Store } from '../store';

/** What the next tap on the floor puts there. */
export type Tool =
  { readonly kind: 'terrain'; readonly terrain: Terrain['kind'] } | { readonly kind: 'piece'; readonly id: string };

export type Sheet =
  | { readonly kind: 'menu' | 'rules' | 'scenery' | 'actions' }
  | { readonly kind: 'piece'; readonly id: string }
  | { readonly kind: 'who'; readonly seen: Sighting }
  | { readonly kind: 'height'; readonly onAnswer: (heightCm: Cm) => void };

/** All that the screen is in the middle of, which any change to the battle ends. */
export interface Pointing {
  readonly aim: Aim | null;
  readonly tool: Tool | null;
  readonly sheet: Sheet | null;
  /** Why the last tap did nothing. */
  readonly advice: string | null;
}

export interface Session extends Pointing {
  /** In `tidy` the players correct the field, and in `resume` they are led through putting it back. */
  readonly stage: 'lobby' | 'muster' | 'fight' | 'tidy' | 'resume';
  readonly muster: Muster;
  readonly earlierMusters: readonly Muster[];
  /** The side and size of the next toy. */
  readonly brush: { readonly army: string; readonly size: Size };
  readonly game: Game | null;
  readonly chosen: string | null;
  /** How many pieces are back in place, while resuming. */
  readonly putBack: number;
  /** The commander carries out its own orders. */
  readonly watching: boolean;
  readonly sightings: Sightings;
  readonly hills: readonly Hill[];
  /** The tap that the camera is looking at. */
  readonly looking: ImagePoint | null;
}

export const NOT_POINTING: Pointing = { aim: null, tool: null, sheet: null, advice: null };

export const session = new Store<Session>({
  ...NOT_POINTING,
  stage: 'lobby',
  muster: newMuster('sparring'),
  earlierMusters: [],
  brush: { army: 'red', size: 'figure' },
  game: null,
  chosen: null,
  putBack: 0,
  watching: false,
  sightings: {},
  hills: [],
  looking: null,
});

export const boardOf = ({ stage, game, muster }: Pick<Session, 'stage' | 'game' | 'muster'>): Board =>
  stage === 'muster' || !game ? boardOfSetup(setupOf(muster)) : boardOfBattle(game.battle);

export const openSheet = (sheet: Sheet): void => session.set({ sheet });
export const closeSheet = (): void => session.set({ sheet: null });
