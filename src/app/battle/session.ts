import type { Game } from '../../combat/battle/log';
import type { Terrain } from '../../combat/battle/setup/setup';
import type { Happening } from '../../combat/battle/state';
import type { Size } from '../../combat/rules/tables';
import type { Cm, FloorPoint, ImagePoint } from '../../geometry/units';
import { type Board, boardOfBattle, boardOfSetup } from '../../referee/battle/board';
import type { Suspect } from '../../referee/battle/identify';
import type { SeenToy } from '../../referee/battle/looks';
import { type Muster, newMuster, setupOf } from '../../referee/battle/muster';
import type { Aim } from '../../referee/battle/plan';
import type { Sighting } from '../../vision/reconstruct/sighting';
import { holdUpdatesWhile } from '../offline/battle-lock';
import { Store } from '../store';

/** What the next tap on the floor puts there. */
export type Tool =
  { readonly kind: 'terrain'; readonly terrain: Terrain['kind'] } | { readonly kind: 'piece'; readonly id: string };

type BattleSheet =
  | { readonly kind: 'menu' | 'rules' | 'scenery' | 'actions' | 'roster' | 'players' }
  | { readonly kind: 'piece' | 'identity'; readonly id: string }
  | { readonly kind: 'who'; readonly seen: Sighting }
  | { readonly kind: 'height'; readonly onAnswer: (heightCm: Cm, roughnessCm?: number) => void };

/** A toy that the camera could not name. */
export interface Doubt {
  readonly seen: SeenToy;
  /** The likeliest first. */
  readonly suspects: readonly Suspect[];
  /** The side that it joins, if a player tapped it for one. */
  readonly army?: string;
}

/** All that the screen is in the middle of, which any change to the battle ends. */
interface Pointing {
  readonly aim: Aim | null;
  readonly tool: Tool | null;
  readonly sheet: BattleSheet | null;
  /** Why the last tap did nothing. */
  readonly advice: string | null;
  /** Where a tap to enlist a toy found none, until the players say what it was on. */
  readonly missed: FloorPoint | null;
  /** What a hit has left for the players to do on the real floor. */
  readonly chores: readonly Happening[];
}

export interface Session extends Pointing {
  /** In `tidy` the players correct the field, and in `resume` they are led through putting it back. */
  readonly stage: 'lobby' | 'muster' | 'fight' | 'tidy' | 'resume';
  readonly muster: Muster;
  /** The set-up has been begun, and its battle has not. */
  readonly musterIsOpen: boolean;
  readonly earlierMusters: readonly Muster[];
  /** A scene that waits for the players' word, since it would replace something. */
  readonly offered: Muster | null;
  /** The side and size of the next toy. */
  readonly brush: { readonly army: string; readonly size: Size };
  readonly game: Game | null;
  readonly chosen: string | null;
  /** How many pieces are back in place, while resuming. */
  readonly putBack: number;
  /** The commander carries out its own orders. */
  readonly watching: boolean;
  /** The tap that the camera is looking at. */
  readonly looking: ImagePoint | null;
  /** The camera is looking for every toy. */
  readonly searching: boolean;
  /** The battle and the floor on which it last did so unasked. */
  readonly searched: string | null;
  readonly doubts: readonly Doubt[];
  /** The set-up fills itself from a walk round the field, until a player takes over. */
  readonly isLookingAround: boolean;
}

export const NOT_POINTING: Pointing = { aim: null, tool: null, sheet: null, advice: null, missed: null, chores: [] };

export const session = new Store<Session>({
  ...NOT_POINTING,
  stage: 'lobby',
  muster: newMuster('sparring'),
  musterIsOpen: false,
  earlierMusters: [],
  offered: null,
  brush: { army: 'red', size: 'figure' },
  game: null,
  chosen: null,
  putBack: 0,
  watching: false,
  looking: null,
  searching: false,
  searched: null,
  doubts: [],
  isLookingAround: false,
});

export const isUnfinished = (game: Game | null): game is Game => game !== null && game.battle.waiting.kind !== 'over';

holdUpdatesWhile(session, ({ stage, game }) => stage === 'muster' || isUnfinished(game));

/** The set-up that the toys on the screen come from, unless a later one has replaced it. */
export const ownMuster = ({ stage, game, muster }: Session): Muster | null =>
  stage === 'muster' || (muster.id !== undefined && muster.id === game?.log.setup.id) ? muster : null;

export const boardOf = ({ stage, game, muster }: Pick<Session, 'stage' | 'game' | 'muster'>): Board =>
  stage === 'muster' || !game ? boardOfSetup(setupOf(muster)) : boardOfBattle(game.battle);

export const openSheet = (sheet: BattleSheet): void => session.set({ sheet });
export const closeSheet = (): void => session.set({ sheet: null });
