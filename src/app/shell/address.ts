import { useSyncExternalStore } from 'react';

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

/** The parts of the address after `#/`: the screen's path, then whatever that screen gives a meaning. */
export function useAddress(): string[] {
  return useSyncExternalStore(onHashChange, () => window.location.hash)
    .replace(/^#\/?/, '')
    .split('/');
}

export const linkTo = (...parts: string[]): string => `#/${parts.join('/')}`;

export function goTo(...parts: string[]): void {
  window.location.hash = linkTo(...parts);
}

/** The id that a part of an address spells, which may have been typed wrongly. */
export function idIn(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const visit = (place: string): void => window.location.assign(place);

/** Leaves a page that the back button should not return to. */
export const replaceWith = (place: string): void => window.location.replace(place);
