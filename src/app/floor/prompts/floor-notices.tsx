import type { ReactElement, ReactNode } from 'react';
import { Button, RoundButton } from '../../kit/button';
import { Notice, Progress } from '../../kit/notice';
import { ReferenceNotice } from '../../reference/reference-notice';
import { useStore } from '../../store';
import { floor } from '../floor';
import { opening } from '../open-picture';
import { SegmenterNotice } from './segmenter-notice';

interface Props {
  /** There is no picture, so only a file's fault and the screen's own notice are worth showing. */
  readonly blind?: boolean;
  /** The screen needs no reference, so the lack of one is not worth showing. */
  readonly unscaled?: boolean;
  readonly children?: ReactNode;
}

const FAULTS = {
  'not-loaded': 'The measuring eye did not load. Check the connection.',
  miscounting: 'This phone gets my sums wrong, so I dare not measure. Update its system.',
  crashing: 'The measuring eye keeps stopping. Close other apps to make room.',
} as const;

function Working({ label, share }: { readonly label: string; readonly share?: number }): ReactElement {
  return (
    <div className="card pop">
      <Progress label={label} share={share} />
    </div>
  );
}

/** The one thing most worth saying over the picture: more would hide the toys. */
export function FloorNotices({ blind, unscaled, children }: Props): ReactNode {
  const { status, share } = useStore(floor.bridge);
  const { busy, problem } = useStore(opening);
  const { still, calibration, refusal } = useStore(floor);
  if (problem) {
    const dismiss = (
      <RoundButton icon="close" label="Dismiss" word="Close" onClick={() => opening.set({ problem: null })} />
    );
    return (
      <Notice tone="problem" action={dismiss}>
        {problem}
      </Notice>
    );
  }
  if (blind) return children;
  if (status !== 'loading' && status !== 'ready') {
    const retry = <Button onClick={() => floor.bridge.restart()}>Try again</Button>;
    return (
      <Notice tone="problem" action={retry}>
        {FAULTS[status]}
      </Notice>
    );
  }
  if (busy) return <Working label="Opening the picture" />;
  if (status === 'loading') return <Working label="Waking the measuring eye" share={share} />;
  if (still && !calibration && !refusal) return <Working label="Looking at the floor" />;
  if (unscaled && refusal?.reason !== 'unit-unknown') return children || <SegmenterNotice />;
  return <ReferenceNotice last={<SegmenterNotice />}>{children}</ReferenceNotice>;
}
