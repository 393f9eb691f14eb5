import { type RefObject, useEffect, useRef } from 'react';
import { useStore } from '../store';
import { session } from './session';

/**
 * A ref for the referee's card. The keyboard's focus goes there when a target has been picked by key, and when the
 * button that had it is gone, so that it never falls back to the top of the page.
 */
export function useCardFocus(): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  const target = useStore(session).aim?.target;
  useEffect(() => {
    if (target && document.activeElement?.matches(':focus-visible')) card.current?.focus({ preventScroll: true });
  }, [target]);
  useEffect(() => {
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  });
  return card;
}
