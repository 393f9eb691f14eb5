import type { Body } from '../../geometry/body';
import type { Cm, TablePoint } from '../../geometry/units';
import type { RuleOptions, UnitProfile } from '../rules/profile';
import type { Side, Step } from '../rules/tables';
import type { Roll } from './events';
import type { ArmySetup, Gear, Goal, Setup, Terrain, UnitSetup } from './setup/setup';
import type { CHAOS_HEADINGS, OrderKind } from './tables';

export interface Part extends Gear {
  /** The unit that brought it to the battle. */
  readonly owner: string;
}

export interface LoosePart extends Part {
  readonly at: TablePoint;
}

export interface Unit extends UnitSetup {
  readonly role: 'fighter' | 'escort' | 'installation';
  readonly parts: readonly Part[];
  /** Paper health's lost parts (R42). */
  readonly crossedOff: readonly Part[];
  /**
   * `crippled` has lost its propulsion, `withdrawn` left with an army that conceded or lost its leader, and `awaited`
   * has yet to arrive.
   */
  readonly status: 'active' | 'crippled' | 'destroyed' | 'withdrawn' | 'awaited';
  /** Steps down the damage track so far. */
  readonly wounds: number;
  /** Where it stood as the battle began. */
  readonly home: Pick<UnitSetup, 'at' | 'facingDeg'>;
  /** Follows from its shape, place and facing. */
  readonly body: Body;
  /** Follows from its traits and the parts that it still has. */
  readonly profile: UnitProfile;
}

export interface Army extends ArmySetup {
  readonly out: boolean;
  /** Own turns ended in a row holding the goal. */
  readonly holdTurns: number;
  /** The nearest that it has come to its goal; coming nearer is progress (U31). */
  readonly nearestToGoalCm: number | null;
}

export interface MissionObject {
  readonly id: string;
  readonly name: string;
  readonly at: TablePoint;
  readonly carrier?: string;
  /** The team that brought it home. */
  readonly deliveredBy?: string;
}

export interface Command {
  readonly order: OrderKind;
  readonly heading?: (typeof CHAOS_HEADINGS)[number];
  /** What the players have objected to. */
  readonly barredSpots: readonly TablePoint[];
  readonly barredTargets: readonly string[];
  readonly objections: number;
}

export interface Activation {
  /** Who may spend its actions: one unit, or a machine and its pilot (U25). */
  readonly units: readonly string[];
  readonly actionsLeft: number;
  /** Set while `units` are enemies under this unit's control (R35). */
  readonly controller?: string;
  readonly command?: Command;
}

export interface Turn {
  readonly army: string;
  /** Units that have had, or are having, their activation. */
  readonly used: readonly string[];
  /** An escorted unit's is extra, and not counted here. */
  readonly activationsLeft: number;
  readonly active: Activation | null;
}

export type RollPurpose = 'hit' | 'dodge' | 'deny' | 'boost' | 'recover' | 'ability';

/** A hit on its way to one victim. */
export interface Blow {
  readonly attacker: string;
  readonly target: string;
  readonly side: Side;
  readonly chance: Step;
  readonly dodge: Step;
  /** Steps down the damage track. */
  readonly wounds: number;
  readonly attackerChooses: boolean;
  readonly headingDeg: number;
  readonly knockbackCm: Cm;
  readonly partFlightCm: Cm;
}

/** What is left to do of an action. The reducer works through these until one needs the players. */
export type Task =
  | {
      readonly kind: 'roll';
      readonly purpose: RollPurpose;
      readonly unit: string;
      readonly chance: Step;
      readonly rolls: number;
      readonly results: readonly boolean[];
      readonly onSuccess: readonly Task[];
      readonly onFailure: readonly Task[];
    }
  | { readonly kind: 'blow' | 'hit'; readonly blow: Blow }
  | { readonly kind: 'bounce'; readonly attacker: string; readonly target: string; readonly side: Side }
  | { readonly kind: 'wound'; readonly unit: string; readonly blow?: Blow }
  | { readonly kind: 'slide'; readonly unit: string; readonly headingDeg: number; readonly lengthCm: Cm }
  | { readonly kind: 'fly'; readonly part: string; readonly headingDeg: number; readonly lengthCm: Cm }
  | { readonly kind: 'attach'; readonly unit: string; readonly part: string }
  | { readonly kind: 'boost'; readonly unit: string }
  | { readonly kind: 'control'; readonly unit: string; readonly target: string }
  | { readonly kind: 'terrain'; readonly unit: string; readonly terrain: Terrain }
  | { readonly kind: 'quake' }
  | { readonly kind: 'lava'; readonly units: readonly string[] };

export type TaskOf<Kind extends Task['kind']> = Task & { readonly kind: Kind };

export type Ending = 'wipeOut' | 'mission' | 'time' | 'conceded' | 'called' | 'agreed' | 'stalemate' | 'lastRound';

export interface Outcome {
  /** Army ids; none in a draw. */
  readonly winners: readonly string[];
  readonly ending: Ending;
}

/** What must happen next, and which army answers. `promptOf` puts it in words. */
export type Waiting =
  /** For `initiative` or `start`. */
  | { readonly kind: 'start'; readonly armies: readonly string[] }
  /** For any action, `rest` or `endTurn`. */
  | { readonly kind: 'action'; readonly army: string }
  | {
      readonly kind: 'roll';
      readonly army: string;
      readonly unit: string;
      readonly purpose: RollPurpose;
      readonly chance: Step;
      /** Roll 1 of 2, then 2 of 2, for a tier 1 weapon. */
      readonly number: number;
      readonly of: number;
    }
  /** For `lose`, with `count` of the unit's parts. */
  | { readonly kind: 'lose'; readonly army: string; readonly unit: string; readonly count: number }
  /** For the `move` that a successful boost has paid for. */
  | { readonly kind: 'boost'; readonly army: string; readonly unit: string }
  /** For `lava`. By the map, `units` are in it. */
  | { readonly kind: 'lava'; readonly army: string; readonly units: readonly string[] }
  /** For `quake`. */
  | { readonly kind: 'quake'; readonly army: string }
  | { readonly kind: 'over'; readonly outcome: Outcome };

/** One thing that an event brought about: a sentence to show or speak, and what to draw or keep for the diary. */
export interface Happening {
  readonly kind:
    | 'turn'
    | 'order'
    | 'moved'
    | 'attacked'
    | 'rolled'
    | 'bounced'
    | 'hit'
    | 'partLost'
    | 'partMoved'
    | 'crippled'
    | 'destroyed'
    | 'slid'
    | 'recovered'
    | 'acted'
    | 'arrived'
    | 'weather'
    | 'blown'
    | 'shaken'
    | 'mission'
    | 'corrected'
    | 'over';
  readonly text: string;
  /** Whom it happened to, or who acted. */
  readonly unit?: string;
  /** The attacker of a `hit`, `bounced`, `partLost`, `crippled` or `destroyed`; the target of an `attacked`. */
  readonly other?: string;
  readonly part?: string;
  /** The path of whatever moved, slid or flew. */
  readonly from?: TablePoint;
  readonly to?: TablePoint;
  readonly side?: Side;
  readonly chance?: Step;
  readonly purpose?: RollPurpose;
  readonly roll?: Roll;
  readonly success?: boolean;
}

export interface Battle {
  readonly setup: Setup;
  readonly options: RuleOptions;
  readonly armies: readonly Army[];
  /** All of them, the fallen too. */
  readonly units: readonly Unit[];
  readonly loose: readonly LoosePart[];
  readonly terrain: readonly Terrain[];
  readonly goals: readonly Goal[];
  readonly objects: readonly MissionObject[];
  readonly prize?: Setup['prize'];
  /** 0 until the first turn. */
  readonly round: number;
  /** The army whose turn opens each round. */
  readonly starter: string | null;
  readonly turn: Turn | null;
  /** The last round with a hit or with progress on the mission. */
  readonly lastEventfulRound: number;
  readonly nemesisFalls: number;
  readonly tasks: readonly Task[];
  readonly waiting: Waiting;
  /** What the latest event brought about, in order. */
  readonly happenings: readonly Happening[];
}

/** The reducer's own copy of a battle. It replaces whole fields, and never changes what they held. */
export type Draft = { -readonly [Field in keyof Battle]: Battle[Field] };
