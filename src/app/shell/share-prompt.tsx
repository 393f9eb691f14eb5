import type { ReactNode } from 'react';
import { BottomSheet } from '../kit/bottom-sheet';
import { Button } from '../kit/button';
import { awaitingTap, type Saving, shareFiles } from '../kit/save-file';
import { useStore } from '../store';

/** The second tap that a phone needs before it shares a file which took a while to make. */
export function SharePrompt(): ReactNode {
  const { request } = useStore(awaitingTap);
  if (!request) return null;
  const answer = (saving: Saving | Promise<Saving>): void => {
    awaitingTap.set({ request: null });
    request.settle(saving);
  };
  return (
    <BottomSheet title="Your file is ready" onClose={() => answer('cancelled')}>
      <Button big tone="good" icon="share" onClick={() => answer(shareFiles(request.files, true))}>
        Save or send it
      </Button>
    </BottomSheet>
  );
}
