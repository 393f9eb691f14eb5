import type { ReactElement } from 'react';
import { ToyPicture } from '../kit/toy-picture';

/** Open with toys peeping out, or shut and safe. */
export function ToyChest({ isShut }: { readonly isShut: boolean }): ReactElement {
  return (
    <svg className={`toy-chest ${isShut ? 'shut' : ''}`} viewBox="0 0 200 130" aria-hidden="true">
      <g stroke="var(--ink)" strokeWidth="2.4" strokeLinejoin="round" strokeLinecap="round">
        <ellipse cx="100" cy="120" rx="82" ry="7" fill="var(--line)" stroke="none" opacity="0.2" />
        {!isShut && (
          <>
            <path d="M40 66 32 22q0-12 14-12h108q14 0 14 12l-8 44z" fill="var(--orange)" />
            <path d="M48 66 42 22h116l-6 44z" fill="var(--cream)" />
            <ToyPicture kind="steed" size={54} x={42} y={24} />
            <ToyPicture kind="titan" size={58} x={104} y={18} />
            <ToyPicture kind="figure" size={48} x={78} y={30} />
          </>
        )}
        <path d="M36 66h128v46q0 7-7 7H43q-7 0-7-7z" fill="var(--red)" />
        <path d="M54 66h12v53H54zm80 0h12v53h-12z" fill="var(--yellow)" />
        {isShut && (
          <g className="lid">
            <path d="M32 68V54q0-24 26-24h84q26 0 26 24v14z" fill="var(--orange)" />
            <path d="M54 68V31l12-1v38zm80 0V30l12 1v37z" fill="var(--yellow)" />
            <path d="m20 22 3 7 7 3-7 3-3 7-3-7-7-3 7-3zm160-12 3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="var(--yellow)" />
          </g>
        )}
        <path d="m100 72-16 6q0 22 16 29 16-7 16-29z" fill={isShut ? 'var(--green)' : 'var(--white)'} />
        {isShut && <path d="m92 88 6 7 11-13" fill="none" strokeWidth="3.5" />}
      </g>
    </svg>
  );
}
