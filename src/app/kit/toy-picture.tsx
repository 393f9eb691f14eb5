import { createElement, type ReactElement } from 'react';
import { TOY_DRAWINGS } from '../../print/toy-drawings';
import { INK } from './ink';

type ToyKind = keyof typeof TOY_DRAWINGS;

const PAINTS: Readonly<Record<ToyKind, string>> = {
  figure: 'var(--red)',
  steed: 'var(--orange)',
  vehicle: 'var(--green)',
  titan: 'var(--purple)',
};

interface Props {
  readonly kind: ToyKind;
  /** Any CSS colour, such as a side's. */
  readonly paint?: string;
  /** In CSS pixels, or in the units of an enclosing drawing, where `x` and `y` place it. */
  readonly size?: number;
  readonly x?: number;
  readonly y?: number;
}

export function ToyPicture({ kind, paint = PAINTS[kind], size = 48, x, y }: Props): ReactElement {
  return (
    <svg x={x} y={y} width={size} height={size} viewBox="0 0 48 48" style={{ color: paint }} aria-hidden="true">
      <g {...INK} fill="none">
        {TOY_DRAWINGS[kind].map(([tag, attributes], key) => createElement(tag, { key, ...attributes }))}
      </g>
    </svg>
  );
}
