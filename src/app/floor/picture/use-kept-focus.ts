import { type RefObject, useEffect, useRef } from 'react';

/**
 * Buttons over the picture often go when they are pressed, and the keyboard's place would go with them.
 * The element that takes this ref then gets the focus.
 */
export function useKeptFocus(): RefObject<HTMLButtonElement | null> {
  const home = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const catchFocus = ({ key }: KeyboardEvent): void => {
      const isDropped = document.activeElement === document.body;
      if (isDropped && (key === 'Enter' || key === ' ')) home.current?.focus();
    };
    // After the press has had its effect.
    const afterPress = (event: KeyboardEvent): unknown => setTimeout(catchFocus, 0, event);
    window.addEventListener('keyup', afterPress);
    return () => window.removeEventListener('keyup', afterPress);
  }, []);
  return home;
}
