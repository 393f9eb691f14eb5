import type { CSSProperties, ReactElement } from 'react';

/** Each side has a shape as well as a colour. */
const LOOKS: Readonly<Record<string, readonly [string, string]>> = {
  red: ['var(--red)', '50%'],
  blue: ['var(--blue)', '22%'],
  green: ['var(--green)', '55% 8%'],
  gold: ['var(--yellow)', '8% 8% 50% 50%'],
};
const NOBODY = ['var(--white)', '50%'] as const;

const looksOf = (army: string | undefined): readonly [string, string] => LOOKS[army ?? ''] ?? NOBODY;

export const armyPaint = (army: string | undefined): string => looksOf(army)[0];

export const armyStyle = (army: string | undefined): CSSProperties =>
  ({ '--paint': armyPaint(army), '--shape': looksOf(army)[1] }) as CSSProperties;

export function Emblem({ army }: { readonly army: string | undefined }): ReactElement {
  return <span className="emblem" style={armyStyle(army)} />;
}
