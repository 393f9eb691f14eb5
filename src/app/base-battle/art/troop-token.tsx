import { createContext, type ReactElement, useContext } from 'react';
import { COLOURS, type TroopPiece } from '../../../base-battle/troops';
import { INK } from '../../kit/ink';
import { strengthSign } from '../words';

/** By player, then by troop: the address of a picture to wear in place of the drawing. */
export type Portraits = readonly (readonly (string | undefined)[])[];
export const PortraitsContext = createContext<Portraits>([]);

/** By strength, on a 48 × 48 grid. */
const DRAWINGS: readonly ReactElement[] = [
  <g key="jester">
    <circle cx="24" cy="31" r="11" fill="var(--cream)" />
    <path d="M13 27Q12 17 5 18q7-9 15 1 0-8 4-12 4 4 4 12 8-10 15-1-7-1-8 9-11-5-22 0z" fill="var(--purple)" />
    <circle cx="5" cy="19" r="2.8" fill="var(--yellow)" />
    <circle cx="24" cy="6" r="2.8" fill="var(--yellow)" />
    <circle cx="43" cy="19" r="2.8" fill="var(--yellow)" />
    <path d="M20 30v1.5M27 31h3M19.5 35q4.5 4.5 9 0" fill="none" />
  </g>,
  <g key="mouse">
    <circle cx="12" cy="14" r="8" fill="var(--grey)" />
    <circle cx="36" cy="14" r="8" fill="var(--grey)" />
    <path d="M10 26q0-12 14-12t14 12q0 9-14 16-14-7-14-16z" fill="var(--white)" />
    <circle cx="18" cy="26" r="5.5" fill="var(--green)" />
    <circle cx="30" cy="26" r="5.5" fill="var(--green)" />
    <path d="M18 26h.01M30 26h.01M24 39h.01" strokeWidth="4.5" />
    <path d="m16 36-7 2m23-2 7 2" />
  </g>,
  <g key="guardsman">
    <circle cx="24" cy="31" r="11.5" fill="var(--cream)" />
    <path d="M14 24 12 7h24l-2 17z" fill="var(--green)" />
    <path d="M10 25h28" strokeWidth="3.5" />
    <path d="m19 17 5-4 5 4" fill="none" />
    <path d="M20 29v1m8-1v1" />
    <path d="M24 34q-5-2-11 1 5 6 11 1 6 5 11-1-6-3-11-1z" fill="var(--orange)" />
  </g>,
  <g key="glove">
    <path d="M16 34h18v9H16z" fill="var(--white)" />
    <path d="M14 22Q11 5 26 5q14 0 13 15 0 9-5 15H16q-9-4-9-11 3-6 8 0" fill="var(--orange)" />
    <path d="m20 14 4 2m10-2-4 2m-7 3v1.5m8-1.5v1.5M23 28q4-3 8 0" fill="none" />
  </g>,
  <g key="parachute">
    <path d="m6 21 14 14m22-14L28 35M18 21l4 10m8-10-4 10" strokeWidth="1.5" />
    <path d="M5 21Q7 5 24 5t19 16q-6-4-12.5 0Q24 17 17.5 21 11 17 5 21z" fill="var(--white)" />
    <path d="M17.5 21Q18 9 24 5q6 4 6.5 16Q24 17 17.5 21z" fill="var(--yellow)" />
    <circle cx="24" cy="36" r="7.5" fill="var(--cream)" />
    <path d="M21.5 35v1.5m5-1.5v1.5" />
  </g>,
  <g key="raccoon">
    <path d="M10 21 8 6l13 7m17 8 2-15-13 7" fill="var(--grey)" />
    <path d="M4 30q5-18 20-18t20 18q-8 11-20 11T4 30z" fill="var(--grey)" />
    <path d="M8 27q5-10 16-4 11-6 16 4-7 7-16 1-9 6-16-1z" fill="var(--ink)" />
    <path d="M17 26h.01M31 26h.01" stroke="var(--white)" strokeWidth="4.5" />
    <path d="M24 33h.01" strokeWidth="4.5" />
    <path d="M24 37q3 1 5-1" fill="none" strokeWidth="1.6" />
  </g>,
  <g key="snail">
    <path d="m36 17-3-8m7 8 3-8" />
    <path d="M3 39q5-6 14-6h15V22q0-6 6-6t6 6q1 17-10 17z" fill="var(--green)" />
    <rect x="6" y="14" width="24" height="19" rx="3" fill="var(--white)" />
    <path d="m7 16 11 9 11-9M36 22v1m4.5-1v1" fill="none" />
    <circle cx="18" cy="25" r="2.5" fill="var(--yellow)" strokeWidth="1.5" />
  </g>,
  <g key="teddy">
    <circle cx="11" cy="12" r="6.5" fill="#d99a5b" />
    <circle cx="37" cy="12" r="6.5" fill="#d99a5b" />
    <circle cx="24" cy="26" r="17" fill="#d99a5b" />
    <ellipse cx="24" cy="32" rx="8" ry="6.5" fill="var(--cream)" />
    <path d="M17 22h.01M31 22h.01M24 29.5h.01" strokeWidth="4.5" />
    <path d="M21 34q3 2.5 6 0" fill="none" strokeWidth="1.6" />
  </g>,
];

/** Blue troops are round and red ones square, so colour is not the only cue. It is `--token` wide. */
export function TroopToken({ owner, troop }: TroopPiece): ReactElement {
  const portrait = useContext(PortraitsContext)[owner]?.[troop];
  return (
    <span className={`troop-token ${COLOURS[owner]}`} aria-hidden="true">
      {portrait ? (
        <img src={portrait} alt="" draggable={false} />
      ) : (
        <svg viewBox="0 0 48 48" aria-hidden="true" {...INK}>
          {DRAWINGS[troop]}
        </svg>
      )}
      <b>{strengthSign(troop)}</b>
    </span>
  );
}
