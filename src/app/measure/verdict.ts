import type { Size } from '../../combat/rules/tables';
import { type Call, callShot } from '../../referee/measure/call';
import { type Reading, readGap } from '../../vision/reconstruct/gap-reading';
import type { SceneObject } from '../../vision/track/objects/scene';
import type { Settings } from '../settings';

export interface Verdict {
  readonly reading: Reading;
  readonly call: Call;
}

export type Switches = { readonly [Name in 'vehicle' | 'scope' | 'micro']: Settings[Name] };

export const shooterSize = ({ vehicle }: Switches): Size => (vehicle ? 'vehicle' : 'figure');

/** A toy that a hand is over may be on its way elsewhere, so nothing about it is confident. */
export function verdictOn(shooter: SceneObject, target: SceneObject, switches: Switches, titanTarget = false): Verdict {
  const gap = readGap(shooter.sighting, target.sighting);
  const isHidden = [shooter, target].some(({ visibility }) => visibility === 'hidden');
  const reading = isHidden ? ({ ...gap, cure: 'uncover' } as const) : gap;
  const { scope, micro } = switches;
  return { reading, call: callShot(reading, { shooter: shooterSize(switches), scope, micro, titanTarget }) };
}
