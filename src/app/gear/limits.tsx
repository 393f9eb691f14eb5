import './limits.css';
import { type ReactNode, useState } from 'react';
import { RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';

/** What a child is told before and after the sentence of the check that refused. */
const LIMITS = {
  /** R9. */
  parts: ['No room!', 'Take a part off first, or pick a bigger size.'],
  /** R23. */
  tier: ['Too heavy!', 'Only vehicles and titans can lift it.'],
  /** R26. */
  superSides: ['Too tough!', 'Vehicles and titans get three. Everybody needs a soft spot.'],
  /** R30. */
  specials: ['Too tricky!', 'Tiers 3 and 4 get one special. Tiers 5 and 6 get two.'],
  size: ['It will not fit!', 'Change that first, then try this size again.'],
} as const;

export type Limit = keyof typeof LIMITS;

/** Takes a change's answer: the check's sentence if it was refused, else null. */
type Attempt = (fault: string | null, limit?: Limit) => void;

/** The notice that explains the last refusal, which stays in view while the page scrolls, and the way to set it. */
export function useLimits(): [ReactNode, Attempt] {
  const [refused, setRefused] = useState<{ fault: string; limit?: Limit; count: number } | null>(null);
  const [cry, tip] = refused?.limit ? LIMITS[refused.limit] : [];
  const dismiss = <RoundButton icon="close" label="Dismiss" word="Close" onClick={() => setRefused(null)} />;
  // A new key makes a second refusal pop, and be read out, again.
  const notice = refused && (
    <div className="limit-notice" key={refused.count}>
      <Notice tone="problem" action={dismiss}>
        {cry && <strong>{cry}</strong>} {refused.fault} {tip}
      </Notice>
    </div>
  );
  return [notice, (fault, limit) => setRefused(fault ? { fault, limit, count: (refused?.count ?? 0) + 1 } : null)];
}
