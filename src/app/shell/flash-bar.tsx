import { type ReactNode, useEffect } from 'react';
import { Button, RoundButton } from '../kit/button';
import { dismissFlash, flashing } from '../kit/flash';
import { Notice } from '../kit/notice';
import { useStore } from '../store';

/** Time for a child to see what happened, and to fetch a grown-up. */
const SHOWN_MS = 20_000;

/** It goes when the players move on to another page. */
export function FlashBar({ address }: { readonly address: string }): ReactNode {
  const { flash } = useStore(flashing);
  useEffect(() => {
    const timer = flash ? setTimeout(dismissFlash, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [flash]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new address is what ends it.
  useEffect(() => dismissFlash, [address]);
  if (!flash) return null;
  const undo = (): void => {
    dismissFlash();
    flash.undo?.();
  };
  const answers = (
    <>
      {flash.undo && (
        <Button tone="primary" icon="undo" onClick={undo}>
          Undo
        </Button>
      )}
      <RoundButton icon="close" label="Dismiss" word="Close" onClick={dismissFlash} />
    </>
  );
  return (
    <aside className="flash-bar" aria-label="Just now">
      <Notice action={answers}>{flash.words}</Notice>
    </aside>
  );
}
