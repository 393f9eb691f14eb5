import { Store } from '../store';

/** A sentence that shows for a while over any screen. */
export interface Flash {
  readonly words: string;
  readonly undo?: () => void;
}

export const flashing = new Store<{ readonly flash: Flash | null }>({ flash: null });

/** Says what a tap has done, and offers to take it back. */
export const flash = (words: string, undo?: () => void): void => flashing.set({ flash: { words, undo } });

export const dismissFlash = (): void => flashing.set({ flash: null });
