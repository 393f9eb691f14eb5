// The demo teaches Measure's four questions, one after another.

import { type ReactElement, useState } from 'react';
import { floor } from '../floor/floor';
import { SegmenterNotice } from '../floor/prompts/segmenter-notice';
import { Notice } from '../kit/notice';
import { useStore } from '../store';
import type { Answer } from './answer';

const LESSONS: readonly (readonly [Answer['kind'], string])[] = [
  ['shot', 'Tap the knight, then the tank.'],
  ['move', 'Tap a toy, then the floor.'],
  ['fetch', 'Tap a toy, then a brick.'],
  ['carry', 'Tap a toy, and drag its crown.'],
];

/** The next question to try, while the demo is on the screen. */
export function useLesson({ kind }: Answer): ReactElement | null {
  const isDemo = useStore(floor).still?.origin === 'demo';
  const [learned, setLearned] = useState<readonly Answer['kind'][]>([]);
  if (!isDemo) return null;
  if (!learned.includes(kind)) setLearned([...learned, kind]);
  const next = LESSONS.findIndex(([lesson]) => !learned.includes(lesson));
  return (
    <>
      <SegmenterNotice />
      <Notice icon="star">
        {next < 0 ? 'That is all four! Tap Live for your own toys.' : `${next + 1} of 4: ${LESSONS[next][1]}`}
      </Notice>
    </>
  );
}
