import { type ReactNode, useEffect } from 'react';
import { Notice } from '../../kit/notice';
import { useStore } from '../../store';
import { CAMERA } from '../../war/roster-links';
import { turnTrayTo } from './saved-tray';
import { tray } from './tray';

/** Leads from the shelf to toys that were photographed and not yet kept. */
export function WaitingFinds(): ReactNode {
  const { finds, sitter } = useStore(tray);
  useEffect(() => turnTrayTo(null), []);
  if (sitter || finds.length === 0) return null;
  const look = (
    <a className="button primary" href={CAMERA}>
      Show me
    </a>
  );
  return <Notice action={look}>{finds.length === 1 ? 'A toy waits' : `${finds.length} toys wait`} in the tray.</Notice>;
}
