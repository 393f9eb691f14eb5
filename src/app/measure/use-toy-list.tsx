import { type ReactElement, useState } from 'react';
import type { SceneObject } from '../../vision/track/objects/scene';
import { floor } from '../floor/floor';
import { RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { useStore } from '../store';
import { findOthers } from './measuring';
import type { Shot } from './shot';

interface ToyList {
  readonly listed: readonly SceneObject[];
  readonly button: ReactElement | null;
  readonly notice: ReactElement | null;
}

function wordsFor(count: number): string {
  if (count === 0) return 'I found no toys. Tap one yourself.';
  return count === 1 ? 'I found 1 toy. Wake it!' : `I found ${count} toys. Wake one!`;
}

/** Finds every toy on request, until one of them is woken. */
export function useToyList({ shooter, bystanders }: Shot): ToyList {
  const { calibration, floorId } = useStore(floor);
  const [asked, setAsked] = useState<{ floorId: number; isDone: boolean } | null>(null);
  if (asked && (shooter || asked.floorId !== floorId)) setAsked(null);
  const find = async (): Promise<void> => {
    setAsked({ floorId, isDone: false });
    await findOthers();
    setAsked((still) => still && { ...still, isDone: true });
  };
  const listed = (asked && bystanders.filter(({ kind }) => kind === 'unit')) || [];
  return {
    listed,
    button: calibration && <RoundButton icon="wand" label="Find the toys" word="Find" onClick={find} />,
    notice: asked && <Notice icon="wand">{asked.isDone ? wordsFor(listed.length) : 'Looking for toys…'}</Notice>,
  };
}
