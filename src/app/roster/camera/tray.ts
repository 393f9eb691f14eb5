// The toys that have been photographed and not yet kept.
import { isDeleted, type RosterUnit } from '../../../combat/campaign/roster';
import type { Size } from '../../../combat/rules/tables';
import type { ImagePoint } from '../../../geometry/units';
import { recogniseAll } from '../../../vision/recognise/recognise';
import type { Click, Outline } from '../../../vision/segment/outline';
import { boxIoU, covers } from '../../../vision/segment/overlap';
import { Store } from '../../store';
import type { PortraitShot } from '../../vision/studio';

export interface Find {
  /** Its id in the roster, once it is kept. */
  readonly id: string;
  readonly name: string;
  readonly shot: PortraitShot;
  /** What the players said, which outranks the shot's suggestion. */
  readonly size?: Size;
  /** The players said that it is a new toy, whichever unit it looks like. */
  readonly isWanted?: boolean;
  /** The number of the picture that it was found in. */
  readonly picture: number;
  /** What outlined it. A locket has none, and cannot be mended. */
  readonly taps?: { readonly at: ImagePoint; readonly clicks: readonly Click[] };
}

export interface Tray {
  /** The unit that is being photographed again. The tray then holds one find at most. */
  readonly sitter: string | null;
  readonly finds: readonly Find[];
  /** The army that the finds will join. */
  readonly army: string;
  readonly chosen: string | null;
  readonly isMending: boolean;
  /** While mending: the next tap is on a second toy inside the outline. */
  readonly isSplitting: boolean;
  /** Goes up with each picture on the screen. */
  readonly picture: number;
  /** The taps that are being answered. */
  readonly waiting: readonly ImagePoint[];
  readonly isSearching: boolean;
  readonly advice: string | null;
  /** A tap that found no toy. */
  readonly missed: ImagePoint | null;
}

export const CALM = { isMending: false, isSplitting: false, advice: null, missed: null } as const;

export const tray = new Store<Tray>({
  ...CALM,
  sitter: null,
  finds: [],
  army: '',
  chosen: null,
  picture: 0,
  waiting: [],
  isSearching: false,
});

/** Two outlines whose boxes overlap by this much are of one toy. */
export const SAME_TOY_OVERLAP = 0.6;

export const findsInView = ({ finds, picture }: Tray): Find[] => finds.filter((find) => find.picture === picture);

export const findUnder = (state: Tray, pixel: ImagePoint): Find | undefined =>
  findsInView(state).find(({ shot, taps }) => taps && covers(shot.outline, pixel));

export const twinOf = (state: Tray, { box }: Outline): Find | undefined =>
  findsInView(state).find(({ shot, taps }) => taps && boxIoU(shot.outline.box, box) >= SAME_TOY_OVERLAP);

/** The chosen find, if its picture is still on the screen. */
export const mendable = (state: Tray): Find | undefined =>
  findsInView(state).find(({ id, taps }) => id === state.chosen && taps);

/** By a find's id, the unit on the shelf that it surely shows. Such a find is not kept unless the players say so. */
export function doublesAmong(finds: readonly Find[], units: readonly RosterUnit[]): Map<string, RosterUnit> {
  const verdicts = recogniseAll(
    units.filter((unit) => !isDeleted(unit)),
    finds.map(({ shot: { look, shape } }) => ({ look, shape })),
  );
  return new Map(
    finds.flatMap(({ id, isWanted }, index) =>
      verdicts[index].kind === 'sure' && !isWanted ? [[id, verdicts[index].likeliest[0]] as const] : [],
    ),
  );
}

export function changeFind(id: string, change: Partial<Find>): void {
  tray.set({ finds: tray.state.finds.map((find) => (find.id === id ? { ...find, ...change } : find)) });
}

export function drop(id: string): void {
  const finds = tray.state.finds.filter((find) => find.id !== id);
  const chosen = tray.state.chosen === id ? (finds.at(-1)?.id ?? null) : tray.state.chosen;
  tray.set({ ...CALM, finds, chosen });
}
