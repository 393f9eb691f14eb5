import type { ReactElement } from 'react';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { useStore } from '../store';
import { saving, setAside } from './saving';

export function SavingNotice(): ReactElement | null {
  const { problem, inTheWay } = useStore(saving);
  if (!problem) return null;
  const action = inTheWay ? (
    <Button onClick={setAside}>Set it aside</Button>
  ) : (
    <RoundButton icon="close" label="Dismiss" onClick={() => saving.set({ problem: null })} />
  );
  return (
    <Notice tone="problem" action={action}>
      {problem}
    </Notice>
  );
}
