import './unit-portrait.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { RosterUnit } from '../../combat/campaign/roster';
import { usePicture } from '../keeping/use-picture';
import { ToyPicture } from '../kit/toy-picture';

type Sitter = Pick<RosterUnit, 'size' | 'portrait'>;

/**
 * A unit's portrait, or a drawing of its size while it has none. It is `--portrait` wide and high, and is read from
 * storage only once it has come into view. Decoration: whatever holds it carries the name.
 */
export function UnitPortrait({ unit }: { readonly unit: Sitter }): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  const [wasSeen, setWasSeen] = useState(false);
  const address = usePicture(wasSeen ? unit.portrait?.picture : undefined);
  useEffect(() => {
    if (wasSeen || !frame.current) return;
    const watcher = new IntersectionObserver((seen) => setWasSeen(seen.some((each) => each.isIntersecting)));
    watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [wasSeen]);
  return (
    <span ref={frame} className={`unit-portrait ${unit.portrait && !address ? 'awaited' : ''}`}>
      {address ? <img src={address} alt="" draggable={false} /> : wasSeen && <ToyPicture kind={unit.size} />}
    </span>
  );
}
