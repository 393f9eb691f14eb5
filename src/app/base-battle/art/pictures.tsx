import type { ReactElement } from 'react';
import type { Opponent } from '../../../base-battle/duel';
import type { BoardNode } from '../../../base-battle/terrain/board';
import { INK } from '../../kit/ink';

const robot = (paint: string, face: ReactElement): ReactElement => (
  <>
    <path d="M24 12V6M4 22v9m40-9v9" strokeWidth="3" />
    <circle cx="24" cy="5" r="3" fill="var(--yellow)" />
    <rect x="7" y="12" width="34" height="30" rx="8" fill={paint} />
    {face}
  </>
);

type Name = Exclude<BoardNode['kind'], 'plain'> | Opponent | 'medal' | 'rack' | 'reserve';

/** On a 48 × 48 grid. `currentColor` is a player's paint. */
const DRAWINGS: Readonly<Record<Name, ReactElement>> = {
  headquarters: (
    <>
      <path d="M24 22V3l12 4.5L24 12" fill="var(--yellow)" />
      <path d="M4 45V16h8v6h6v-5h12v5h6v-6h8v29z" fill="currentColor" />
      <path d="M18 45v-8a6 6 0 0 1 12 0v8z" fill="var(--ink)" />
    </>
  ),
  depot: (
    <>
      <path d="m8 16 5-8h22l5 8v24H8z" fill="var(--orange)" />
      <path d="M8 16h32" />
      <path d="M24 22v12m-6-6h12" strokeWidth="4" />
    </>
  ),
  recall: <path d="M20 5 5 18l15 13v-8h6q7 0 7 6t-9 6v8q18 0 18-15T26 13h-6z" fill="var(--purple)" />,
  workshop: (
    <path d="M32 5a12 12 0 0 0-13 17L6 35a5 5 0 0 0 7 7l13-13a12 12 0 0 0 17-13l-7 6-8-2-2-8z" fill="var(--grey)" />
  ),
  spring: (
    <>
      <path d="m30 13-15 5 18 6-18 6 16 6" fill="none" strokeWidth="3.5" />
      <rect x="10" y="6" width="28" height="7" rx="3.5" fill="var(--green)" />
      <rect x="10" y="35" width="28" height="7" rx="3.5" fill="var(--green)" />
    </>
  ),
  gate: (
    <>
      <path d="M8 40V22a16 16 0 0 1 32 0v18z" fill="var(--yellow)" />
      <path d="M17 9v31m14-31v31M24 6v34M8 25h32" />
    </>
  ),
  quiet: (
    <>
      <path d="M21 7a17 17 0 1 0 20 22A15 15 0 0 1 21 7z" fill="var(--yellow)" />
      <path d="M30 9h9l-9 10h9" fill="none" strokeWidth="3" />
    </>
  ),
  medal: (
    <>
      <path d="M11 2h26L24 24z" fill="var(--purple)" />
      <circle cx="24" cy="29" r="16" fill="var(--yellow)" strokeWidth="3.5" />
      <path d="m24 19 3 6.5 7 1-5 5 1 7-6-3.5-6 3.5 1-7-5-5 7-1z" fill="var(--white)" strokeWidth="1.5" />
    </>
  ),
  rack: (
    <g strokeWidth="3.5">
      <path d="M7 12h14v22H7zm20 0h14v22H27z" fill="var(--white)" />
      <path d="M3 34h42v7H3z" fill="var(--orange)" />
    </g>
  ),
  reserve: (
    <g strokeWidth="3.5">
      <path d="M18 15 14 5h20l-4 10q13 9 12 20-1 8-18 8T6 35q-1-11 12-20z" fill="var(--cream)" />
      <path d="M17 15h14" />
    </g>
  ),
  person: (
    <>
      <rect x="22" y="9" width="24" height="24" rx="6" fill="var(--red)" />
      <circle cx="15" cy="29" r="13" fill="var(--blue)" />
      <path d="M11 26v2m8-2v2m-9 5q5 4 10 0m11-16v2m8-2v2m-8 5q4 4 9 0" fill="none" />
    </>
  ),
  random: robot(
    'var(--green)',
    <>
      <circle cx="17" cy="24" r="5.5" fill="var(--white)" />
      <circle cx="31" cy="23" r="4" fill="var(--white)" />
      <path d="M16 26h.01M32 22h.01" strokeWidth="3.5" />
      <path d="M16 35q3-3 5 0t5 0 6-1" fill="none" />
    </>,
  ),
  greedy: robot(
    'var(--orange)',
    <>
      <path d="M17 21h.01M31 21h.01" strokeWidth="5" />
      <path d="M13 28h22q-1 10-11 10t-11-10z" fill="var(--white)" />
      <path d="M20 28v9m8-9v9" strokeWidth="1.5" />
    </>,
  ),
  search: robot(
    'var(--purple)',
    <>
      <path d="M7 24h34" strokeWidth="3.5" />
      <circle cx="16.5" cy="24" r="6.5" fill="var(--yellow)" />
      <circle cx="31.5" cy="24" r="6.5" fill="var(--yellow)" />
      <path d="M17 24h.01M31 24h.01" strokeWidth="4" />
      <path d="M20 36q6 2 10-2" fill="none" />
    </>,
  ),
};

/** Decoration: whatever holds it carries the words. */
export function Picture({ name }: { readonly name: Name }): ReactElement {
  return (
    <svg className="duel-picture" viewBox="0 0 48 48" aria-hidden="true" {...INK}>
      {DRAWINGS[name]}
    </svg>
  );
}
