import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Dimensions } from './viewport';

/** A ref for a box, and that box's size on the screen. */
export function useBoxSize(): [RefObject<HTMLDivElement | null>, Dimensions] {
  const element = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Dimensions>({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const pane = element.current as HTMLDivElement;
    const measure = (): void => setBox({ width: pane.clientWidth || 1, height: pane.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(pane);
    return () => observer.disconnect();
  }, []);
  return [element, box];
}
