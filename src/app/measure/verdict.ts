import type { Size } from '../../combat/rules/tables';
import { type Call, callShot } from '../../referee/measure/call';
import { type Reading, readGap } from '../../vision/reconstruct/gap-reading';
import type { SceneObject } from '../../vision/track/objects/scene';

export interface Verdict {
  readonly reading: Reading;
  readonly call: Call;
}

export interface ShotTerms {
  readonly size: Size;
  readonly scope: boolean;
  readonly micro: boolean;
  readonly titanTarget?: boolean;
  readonly isPhoto?: boolean;
}

type Placed = Pick<SceneObject, 'sighting' | 'visibility'>;

/** A toy that a hand is over may be on its way elsewhere, so nothing about it is confident. */
export function verdictOn(shooter: Placed, target: Placed, { size, ...terms }: ShotTerms): Verdict {
  const gap = readGap(shooter.sighting, target.sighting);
  const isHidden = [shooter, target].some(({ visibility }) => visibility === 'hidden' || visibility === 'gone');
  const reading = isHidden ? ({ ...gap, cure: 'uncover' } as const) : gap;
  return { reading, call: callShot(reading, { shooter: size, ...terms }) };
}
