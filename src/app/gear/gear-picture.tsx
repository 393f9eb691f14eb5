import type { ReactElement } from 'react';
import type { Gear } from '../../combat/battle/setup/setup';

const METAL = 'var(--grey)';
const GLOW = 'var(--yellow)';

/** Drawn on a 48 × 32 grid. */
const DRAWINGS = {
  pistol: <path d="M14 9h21v7H24l-2 10h-7l2-10h-3z" fill={METAL} />,
  rifle: (
    <>
      <path d="M28 11h18v4H28z" fill={METAL} />
      <path d="M2 12h9l2-2h18v7h-9l-1 7h-5l1-7h-5l-10 5z" fill="var(--orange)" />
    </>
  ),
  sword: (
    <>
      <path d="M16 13h22l6 3-6 3H16z" fill="var(--white)" />
      <path d="M13 8h4v16h-4zM5 14h8v4H5z" fill={GLOW} />
    </>
  ),
  bazooka: (
    <>
      <path d="M38 9l8 5-8 5z" fill="var(--red)" />
      <path d="M2 7l7 3h29v8H9l-7 3z" fill="var(--green)" />
      <path d="M18 18h5v9h-5zM26 10V5h4" fill={METAL} />
    </>
  ),
  autocannon: (
    <>
      <path d="M22 7h23v5H22zm0 9h23v5H22z" fill={METAL} />
      <path d="M3 4h21v20H3zm5 20h11v6H8z" fill="var(--blue)" />
      <path d="M9 10v8m6-8v8" />
    </>
  ),
  'giant sword': (
    <>
      <path d="M13 8h25l9 8-9 8H13z" fill="var(--white)" />
      <path d="M10 2h5v28h-5zM2 14h8v4H2z" fill="var(--red)" />
      <path d="M19 16h18" />
    </>
  ),
  'plasma cannon': (
    <>
      <circle cx="39" cy="15" r="7" fill={GLOW} />
      <path d="M2 8h30v14H2zm6 14h12v8H8z" fill="var(--purple)" />
      <path d="M13 4v18m7-18v18m7-18v22" />
    </>
  ),
  'doom cannon': (
    <>
      <path d="m36 6 10-4-4 9 5 5-5 5 4 9-10-4z" fill={GLOW} />
      <path d="M2 8l34-6v28L2 24z" fill="var(--red)" />
      <path d="m13 11 5 3m10-3-5 3m-9 7 3-2 3 2 3-2 3 2" />
    </>
  ),
  fists: <path d="M12 10q0-4 5-4h14q5 0 5 5v8q0 7-8 7H18q-6 0-6-6zm7-4v8m6-8v8m6-8v8m-19 4h10" fill="var(--cream)" />,
  ram: <path d="M4 10h8M2 16h10M4 22h8m4-11h14V4l14 12-14 12v-7H16z" fill="var(--orange)" />,
  plain: <path d="M9 12h30v15H9zm4 0V6h8v6m6 0V6h8v6" fill="var(--orange)" />,
  armor: <path d="M11 27V16q0-12 13-12t13 12v11h-7V17H18v10z" fill={METAL} />,
  pet: <path d="M12 4l7 6h10l7-6v15q0 9-12 9t-12-9zm7 13v1m10-1v1m-7 4h4" fill="var(--orange)" />,
  scope: <path d="M6 12h20l14-5v18l-14-5H6zm8 8v6h8v-6" fill="var(--blue)" />,
  thrusters: (
    <>
      <path d="M20 10 4 12l7 4-7 4 16 2z" fill={GLOW} />
      <path d="M20 7l8 3h14v12H28l-8 3z" fill={METAL} />
    </>
  ),
  antenna: <path d="M24 24V11m-7 13h14v5H17zM16 4q-4 6 0 12M32 4q4 6 0 12M24 9v.1" fill="none" stroke="currentColor" />,
  gadget: <path d="m27 2-14 16h9l-2 12 15-17h-9z" fill={GLOW} />,
} as const;

type GearLook = keyof typeof DRAWINGS;

interface GearLooks extends Pick<Gear, 'tier' | 'melee'> {
  readonly kind: Gear['kind'] | 'fists' | 'slam' | 'ram';
}

/** The weapons that the players pick a tier by (R22), lightest first. */
export const ARMOURY = [
  { name: 'pistol', tier: 1, melee: false },
  { name: 'rifle', tier: 2, melee: false },
  { name: 'sword', tier: 2, melee: true },
  { name: 'bazooka', tier: 3, melee: false },
  { name: 'autocannon', tier: 4, melee: false },
  { name: 'giant sword', tier: 4, melee: true },
  { name: 'plasma cannon', tier: 5, melee: false },
  { name: 'doom cannon', tier: 6, melee: false },
] as const;

export function lookOf({ kind, tier = 2, melee }: GearLooks): GearLook {
  if (kind !== 'weapon') return kind === 'slam' ? 'fists' : kind;
  if (melee) return tier < 4 ? 'sword' : 'giant sword';
  return ARMOURY.find((weapon) => weapon.tier === tier)?.name ?? 'rifle';
}

export function GearPicture({ look }: { readonly look: GearLook }): ReactElement {
  return (
    <svg className="gear-picture" viewBox="0 0 48 32" aria-hidden="true">
      {DRAWINGS[look]}
    </svg>
  );
}
