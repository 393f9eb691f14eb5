// What ties a battle to the scene between frames. Where things are is the scene's to say, and is not kept here.

import type { Order } from '../../combat/battle/commander/planner';
import type { BattleEvent, EventOf } from '../../combat/battle/events';
import type { Game } from '../../combat/battle/log';
import type { TablePoint, Vec2 } from '../../geometry/units';
import type { SceneCommand } from '../../vision/scene/commands';
import type { SceneObject } from '../../vision/track/objects/scene';
import type { Board } from '../battle/board';

/** The battle's side of things. */
export interface Situation {
  readonly board: Board;
  /** Null during the set-up. */
  readonly game: Game | null;
  /** False while the players set up or correct the field: then nothing costs an action. */
  readonly isFighting: boolean;
  readonly chosen: string | null;
  /** The commander's order, which is slow to work out. */
  readonly order: Order | null;
}

/** A unit and its object, as they last agreed. A difference from this shows which of the two has changed. */
export interface Agreement extends Pick<SceneObject, 'id' | 'moves' | 'facingDeg'> {
  readonly at: TablePoint;
}

/** Where the rules put a unit or a part, when that is not where it is. */
export interface Due {
  readonly at: TablePoint;
  /** For a knockback, where it began. */
  readonly slideFrom?: TablePoint;
  /** The round, and the length of the log, when it was asked for. */
  readonly round: number;
  readonly entries: number;
  readonly wasReminded?: boolean;
}

/** The latest move that the camera saw. A child who lets go and takes hold again is still making it. */
export interface Carry {
  readonly before: Game;
  readonly move: EventOf<'move'>;
}

/** By the ids of the battle's units and parts. */
export interface BattleLink {
  readonly agreed: Readonly<Record<string, Agreement | undefined>>;
  readonly due: Readonly<Record<string, Due | undefined>>;
  readonly carry: Carry | null;
  /** Where each unit's toy has been seen in a hand, since it last stood still. */
  readonly trails?: Readonly<Record<string, readonly Vec2[] | undefined>>;
}

export const NO_LINK: BattleLink = { agreed: {}, due: {}, carry: null };

/** A sentence for the players about what the camera saw. */
export interface Remark {
  readonly tone: 'praise' | 'warning' | 'news';
  readonly text: string;
}

/** What one look at the scene asks for. Each step of `propose` adds to it. */
export interface Proposals {
  /** One entry to play on `before`, which one undo takes back. */
  move: { readonly before: Game; readonly events: readonly BattleEvent[] } | null;
  /** These cost nothing, and come after the move. */
  readonly places: EventOf<'place'>[];
  readonly commands: SceneCommand[];
  readonly remarks: Remark[];
  /** The unit that a hand last put somewhere else. Of several at once, the one whose move was spent. */
  handled: string | null;
  readonly link: {
    agreed: Record<string, Agreement | undefined>;
    due: Record<string, Due | undefined>;
    carry: Carry | null;
    trails: Record<string, readonly Vec2[] | undefined>;
  };
}

/** A child puts a toy back, or on a mark, to within this many centimetres. */
export const NEAR_ENOUGH_CM = 3;

export const dueAt = ({ battle, log }: Game, at: TablePoint): Due => ({
  at,
  round: battle.round,
  entries: log.entries.length,
});
