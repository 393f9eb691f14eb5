import type { Size } from '../../combat/rules/tables';
import { type Call, callShot } from '../../referee/measure/call';
import { type Reading, readGap } from '../../vision/reconstruct/gap-reading';
import type { Settings } from '../settings';
import type { Pick } from './shot';

export interface Verdict {
  readonly reading: Reading;
  readonly call: Call;
}

export type Switches = { readonly [Name in 'vehicle' | 'scope' | 'micro']: Settings[Name] };

export const shooterSize = ({ vehicle }: Switches): Size => (vehicle ? 'vehicle' : 'figure');

export function verdictOn(shooter: Pick, target: Pick, switches: Switches): Verdict {
  const reading = readGap(shooter, target);
  const { scope, micro } = switches;
  return {
    reading,
    call: callShot(reading, { shooter: shooterSize(switches), scope, micro, titanTarget: target.titan }),
  };
}
