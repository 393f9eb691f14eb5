import { type DependencyList, useEffect, useState } from 'react';
import { keeper } from './keeper';

/**
 * What `read` gets from the keeper, read again after every change in any tab. It is undefined until the first answer.
 * When `inputs` change, the old answer stays until the new one comes.
 */
export function useKept<Value>(read: () => Promise<Value>, inputs: DependencyList): Value | undefined {
  const [kept, setKept] = useState<{ readonly value: Value }>();
  useEffect(() => {
    let state: 'idle' | 'reading' | 'stale' | 'ended' = 'idle';
    const refresh = (): void => {
      if (state === 'reading') state = 'stale';
      if (state !== 'idle') return;
      state = 'reading';
      read().then(
        (value) => {
          if (state === 'ended') return;
          const isStale = state === 'stale';
          state = 'idle';
          if (isStale) refresh();
          else setKept({ value });
        },
        // Thrown while rendering, it reaches the screen's guard.
        (error: unknown) =>
          setKept(() => {
            throw error;
          }),
      );
    };
    refresh();
    const unsubscribe = keeper.subscribe((news) => (news === 'made' || news === 'elsewhere') && refresh());
    return () => {
      state = 'ended';
      unsubscribe();
    };
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller names what `read` depends on.
  }, inputs);
  return kept?.value;
}
