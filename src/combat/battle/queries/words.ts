import type { Gear } from '../setup/setup';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "the tank", but "Sir Bob": a name that starts in lower case is a common noun. */
export const the = ({ name }: { readonly name: string }): string =>
  /^\p{Ll}/u.test(name) && !name.startsWith('the ') ? `the ${name}` : name;

export const gearName = (gear: Gear): string => gear.name ?? (gear.kind === 'plain' ? 'part' : gear.kind);

/** "its helmet", or "a part" when it has no name. */
export const its = (gear: Gear): string => (gear.kind === 'plain' && !gear.name ? 'a part' : `its ${gearName(gear)}`);

/** Whole centimetres, which a child can follow. Only a rule's own limit, such as micro scale's 7.5, keeps its half. */
export const inCm = (lengthCm: number): string =>
  `${Number.isInteger(2 * lengthCm) ? lengthCm : Math.round(lengthCm)} cm`;

/** "a, b and c". */
export const listed = (items: readonly (string | number)[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

// An army's name may be one or many, as "James" and "Knights", so its verbs are past or modal: "won", "must", "cannot".

/** "Red's" and "Boss's", but "Knights'" and "James'". */
export const possessive = (name: string): string => (/[^s]s$/.test(name) ? `${name}'` : `${name}'s`);

/** "one action", or "2 actions". */
export const spelledCount = (count: number, noun: string): string =>
  count === 1 ? `one ${noun}` : `${count} ${noun}s`;
