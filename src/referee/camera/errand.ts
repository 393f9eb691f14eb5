// What a battle tells the tracker along with each frame. It is all plain data, so that it can cross to a worker.
import type { Size } from '../../combat/rules/tables';
import type { TablePoint } from '../../geometry/units';
import type { Hill } from '../../vision/reconstruct/hill';
import type { Sighting } from '../../vision/reconstruct/sighting';

export type Instruction =
  | {
      readonly type: 'follow';
      readonly unit: string;
      readonly sighting: Sighting;
      readonly size: Size;
      readonly facingDeg: number;
    }
  | { readonly type: 'face'; readonly unit: string; readonly facingDeg: number }
  | { readonly type: 'forget'; readonly id: string }
  | { readonly type: 'part-is-here'; readonly part: string; readonly from: string; readonly place: TablePoint }
  | { readonly type: 'expect-part'; readonly unit: string | null }
  | { readonly type: 'answer'; readonly question: string; readonly unit: string | null }
  | { readonly type: 'hills'; readonly hills: readonly Hill[] };

export interface Errand {
  readonly instructions: readonly Instruction[];
  /** Asks for a report even if nothing has changed since the last. */
  readonly wantsReport: boolean;
}
