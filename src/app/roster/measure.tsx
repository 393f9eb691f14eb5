import type { Shape } from '../../combat/battle/setup/setup';
import { cm } from '../../geometry/units';
import { lengthOf } from '../../referee/portrait/shape';
import { formatLength } from '../kit/lengths';
import { settings } from '../settings';
import { useStore } from '../store';

/** "About 12 cm long, 7 cm tall", or `briefly` the greater of the two. One view is good for no decimals. */
export function Measure({ shape, briefly }: { readonly shape: Shape; readonly briefly?: boolean }): string {
  const { inches } = useStore(settings);
  const say = (lengthCm: number): string => formatLength(cm(Math.max(1, Math.round(lengthCm))), inches);
  const [lengthCm, heightCm] = [lengthOf(shape), shape.heightCm];
  return briefly ? say(Math.max(lengthCm, heightCm)) : `About ${say(lengthCm)} long, ${say(heightCm)} tall`;
}
