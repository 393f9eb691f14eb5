import { SIZES, type Size } from '../../combat/rules/tables';
import { badArgument } from '../failure';
import { numbersOf } from '../measure/arguments';
import type { ReferenceFlags } from '../measure/flags';

export interface TrackFlags extends ReferenceFlags {
  readonly unit: readonly string[];
  readonly annotate?: string;
  readonly debug?: string;
  readonly json?: true;
}

export interface UnitArgument {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly size?: Size;
}

function unitOf(text: string): UnitArgument {
  const [, id, pixel, word] = /^(.*\S)\s*=([^=]*?)(?:,\s*([a-z]+)\s*)?$/is.exec(text.trim()) ?? [];
  if (id === undefined)
    throw badArgument(`--unit takes ID=X,Y[,SIZE], not "${text}": write it like tank=640,360,vehicle.`);
  const [x, y] = numbersOf(`--unit ${id}`, 'X,Y', pixel);
  const size = SIZES.find((known) => known === word?.toLowerCase());
  if (word !== undefined && !size)
    throw badArgument(`--unit ${id} has the unknown size "${word}": give one of ${SIZES.join(', ')}.`);
  return { id, x, y, size };
}

export function unitsOf(texts: readonly string[]): UnitArgument[] {
  const units = texts.map(unitOf);
  const twice = units.find(({ id }, index) => units.findIndex((other) => other.id === id) < index);
  if (twice) throw badArgument(`Two units are called ${twice.id}: give each its own name.`);
  return units;
}
