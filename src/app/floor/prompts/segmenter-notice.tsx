import { type ReactElement, useEffect } from 'react';
import { Notice, Progress } from '../../kit/notice';
import { Store, useStore } from '../../store';
import { floor } from '../floor';

/** Time for a slow reader. */
const SHOWN_MS = 6000;

/** It is said once in a visit. */
const rough = new Store({ isTold: false });

/** The segmenter's download, and a word if it cannot be had. Taps go through it, and are answered meanwhile. */
export function SegmenterNotice(): ReactElement | null {
  const { share, segmenter } = useStore(floor.detection.bridge);
  const isNews = !useStore(rough).isTold && segmenter === 'embedded';
  useEffect(() => {
    if (!isNews) return;
    const timer = setTimeout(() => rough.set({ isTold: true }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isNews]);
  if (isNews) return <Notice icon="eye">My glasses are missing, so outlines may be rough.</Notice>;
  if (segmenter || share === 0) return null;
  return (
    <div className="card pop">
      <Progress label="Putting on my glasses" share={share} />
    </div>
  );
}
