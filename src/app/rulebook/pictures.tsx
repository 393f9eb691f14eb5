import type { ReactElement, ReactNode } from 'react';
import { RANGE_BANDS } from '../../combat/rules/tables';
import { bandPaint } from '../kit/band';
import { ToyPicture } from '../kit/toy-picture';

const RED = 'var(--red)';
const BLUE = 'var(--blue)';

function Scene({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <svg className="story-picture" viewBox="0 0 280 100" aria-hidden="true">
      {children}
    </svg>
  );
}

function Spark({ x, y }: { readonly x: number; readonly y: number }): ReactElement {
  return <path d={`M${x} ${y - 9}q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z`} fill="var(--yellow)" />;
}

function Shield({ x, y }: { readonly x: number; readonly y: number }): ReactElement {
  return <path d={`M${x} ${y}h16v9q0 7-8 10-8-3-8-10z`} fill="var(--yellow)" />;
}

export function WakingPicture(): ReactElement {
  return (
    <Scene>
      <ToyPicture kind="titan" paint={RED} size={80} x={8} y={14} />
      <ToyPicture kind="figure" paint={RED} x={84} y={44} />
      <ToyPicture kind="steed" paint={BLUE} size={58} x={146} y={35} />
      <ToyPicture kind="vehicle" paint={BLUE} size={66} x={206} y={27} />
      <Spark x={104} y={24} />
      <Spark x={140} y={16} />
      <Spark x={206} y={20} />
    </Scene>
  );
}

export function TurnPicture(): ReactElement {
  return (
    <Scene>
      {(['figure', 'steed', 'vehicle'] as const).map((kind, index) => (
        <g key={kind} transform={`translate(${20 + 88 * index})`}>
          <ToyPicture kind={kind} paint={RED} size={64} x={0} y={4} />
          {[10, 32, 54].map((x) => (
            <Spark key={x} x={x} y={84} />
          ))}
        </g>
      ))}
    </Scene>
  );
}

export function RangePicture(): ReactElement {
  return (
    <Scene>
      {RANGE_BANDS.map((band, index) => (
        <ellipse
          key={band}
          cx="36"
          cy="72"
          rx={40 + 62 * index}
          ry={12 + 14 * index}
          style={{ fill: bandPaint(band) }}
        />
      )).reverse()}
      <ToyPicture kind="figure" paint={RED} size={56} x={10} y={22} />
      <ToyPicture kind="figure" paint={BLUE} size={56} x={142} y={22} />
      <path d="M64 52h78" strokeDasharray="2 7" />
    </Scene>
  );
}

export function HitPicture(): ReactElement {
  return (
    <Scene>
      <ToyPicture kind="vehicle" paint={RED} size={72} x={6} y={22} />
      <path d="M80 51h36M112 88h50m-7-6 7 6-7 6" />
      <g transform="rotate(18 150 70)">
        <ToyPicture kind="figure" paint={BLUE} size={60} x={118} y={20} />
      </g>
      <Spark x={122} y={51} />
      <path d="M172 34q44-44 76 30" strokeDasharray="2 7" />
      <Shield x={244} y={70} />
    </Scene>
  );
}

export function ArmorPicture(): ReactElement {
  return (
    <Scene>
      <ToyPicture kind="figure" paint={RED} size={56} x={20} y={38} />
      <ToyPicture kind="titan" paint={BLUE} size={90} x={160} y={6} />
      <path d="M76 66l88-14-52-38m2 9-2-9 9-1" />
      <Spark x={164} y={52} />
    </Scene>
  );
}

export function RecoverPicture(): ReactElement {
  return (
    <Scene>
      <ellipse cx="140" cy="76" rx="72" ry="20" fill="var(--green)" strokeDasharray="6 6" />
      <ToyPicture kind="figure" paint={BLUE} size={68} x={100} y={14} />
      <Shield x={176} y={62} />
      <Spark x={204} y={46} />
    </Scene>
  );
}
