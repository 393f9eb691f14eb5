// Little pictures that explain. Each is drawn on a 200 × 130 grid.
import type { ReactElement, ReactNode } from 'react';
import { PIPS } from '../../print/pips';
import { INK } from './ink';
import { ToyPicture } from './toy-picture';

function Scene({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <svg className="scene" viewBox="0 0 200 130" aria-hidden="true">
      <g {...INK} fill="none">
        <rect x="2" y="2" width="196" height="126" rx="18" fill="#f6d9a4" />
        <path d="M3 44h194M3 86h194M60 3v41m80 0v42M85 86v41" stroke="#e2b878" />
        {children}
      </g>
    </svg>
  );
}

const MARKERS = [0, 1, 2].flatMap((column) => [0, 1].map((row) => ({ x: 5 + 17 * column, y: 5 + 17 * row })));

function Page({ x, y }: { readonly x: number; readonly y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) skewX(-14) scale(1 .75)`}>
      <rect width="57" height="40" rx="2" fill="var(--white)" />
      {MARKERS.map((at) => (
        <path
          key={`${at.x} ${at.y}`}
          d={`M${at.x} ${at.y}h13v13h-13zm3 3v4h3v3h4V${at.y + 3}z`}
          fill="var(--ink)"
          stroke="none"
        />
      ))}
    </g>
  );
}

const Finger = ({ x, y }: { readonly x: number; readonly y: number }): ReactElement => (
  <path
    transform={`translate(${x} ${y}) rotate(-20)`}
    d="M-5 22V2a5 5 0 0 1 10 0v12q16 0 16 9 0 14-8 19H-2l-13-17q3-7 10 1z"
    fill="var(--white)"
  />
);

export const LayTheSheet = (): ReactElement => (
  <Scene>
    <ToyPicture kind="figure" x={10} y={18} size={52} />
    <ToyPicture kind="vehicle" x={134} y={10} size={56} />
    <Page x={74} y={46} />
    <path d="M52 102h112v12H52z" fill="var(--yellow)" />
    <path d="M66 102v5m10-5v7m10-7v5m10-5v7m10-7v5m10-5v7m10-7v5m10-5v7m10-7v5m10-5v7" strokeWidth="1.5" />
    <rect x="28" y="90" width="28" height="28" rx="10" fill="var(--red)" />
    <circle cx="42" cy="104" r="5" fill="var(--white)" />
  </Scene>
);

export const TapTwoToys = (): ReactElement => (
  <Scene>
    <ellipse cx="46" cy="74" rx="32" ry="13" fill="var(--green)" />
    <ellipse cx="146" cy="66" rx="38" ry="13" fill="var(--red)" />
    <ToyPicture kind="figure" x={14} y={16} size={64} />
    <ToyPicture kind="vehicle" x={114} y={8} size={64} />
    <Finger x={52} y={74} />
    <Finger x={150} y={66} />
  </Scene>
);

export const ReadTheRoll = (): ReactElement => (
  <Scene>
    <path d="M52 56h92" strokeWidth="7" />
    <path d="M52 56h92" stroke="var(--yellow)" strokeWidth="3" />
    <ToyPicture kind="figure" x={8} y={14} size={50} />
    <ToyPicture kind="vehicle" x={142} y={14} size={50} />
    <rect x="68" y="18" width="60" height="26" rx="13" fill="var(--yellow)" />
    <text x="98" y="37" textAnchor="middle" fontSize="17" fontWeight="650" fill="var(--ink)" stroke="none">
      Long
    </text>
    {[4, 5, 6].map((face) => (
      <g key={face} transform={`translate(${38 + 44 * (face - 4)} 78)`}>
        <rect width="36" height="36" rx="9" fill="var(--white)" />
        {PIPS[face - 1].map((cell) => (
          <circle
            key={cell}
            cx={9.5 + 8.5 * (cell % 3)}
            cy={9.5 + 8.5 * Math.floor(cell / 3)}
            r="2.2"
            fill="var(--ink)"
          />
        ))}
      </g>
    ))}
  </Scene>
);

export const SleepingToy = (): ReactElement => (
  <Scene>
    <rect x="40" y="78" width="52" height="28" rx="10" fill="var(--white)" />
    <path d="M60 58q-6-12-16-6 4 10 14 9" fill="var(--red)" />
    <circle cx="72" cy="74" r="17" fill="var(--cream)" />
    <path d="M56 80q-5-22 19-23z" fill="var(--grey)" />
    <path d="M67 77q3 3 5-1m4-6q3 3 5-1m-4 12q4 0 4-3" />
    <path d="M86 58q36-10 66 8 6 20 2 40H86z" fill="var(--blue)" />
    <path d="M86 58q7-2 14-3v51H86z" fill="var(--white)" />
    <path d="M84 36h10L84 47h10m10-29h14l-14 15h14" strokeWidth="3" />
  </Scene>
);

/** A toy on a stack, for choosing the height of what it stands on. */
export function ToyOnHill({ layers, soft }: { readonly layers: number; readonly soft?: boolean }): ReactElement {
  const top = 61 - 7 * layers;
  const paints = ['var(--blue)', 'var(--green)', 'var(--purple)'];
  return (
    <svg width="64" height="64" viewBox="0 0 64 64" aria-hidden="true">
      <g stroke="var(--ink)" strokeWidth="2" strokeLinejoin="round" strokeLinecap="round">
        <path d="M3 62h58" stroke="var(--quiet)" />
        {soft ? (
          <rect x="7" y={top} width="50" height={7 * layers} rx="10" fill="var(--purple)" />
        ) : (
          paints
            .slice(0, Math.ceil(layers))
            .map((paint, layer) => (
              <rect
                key={paint}
                x={10 + 3 * (layer % 2)}
                y={Math.max(top, 54 - 7 * layer)}
                width="42"
                height={7 * Math.min(1, layers)}
                rx="2"
                fill={paint}
              />
            ))
        )}
      </g>
      <ToyPicture kind="figure" x={15} y={top - 32} size={34} />
    </svg>
  );
}
