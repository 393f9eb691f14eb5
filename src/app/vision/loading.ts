import type { SegmenterName } from '../../vision/segment/segmenter';

/** What a worker tells the page as it loads. */
export interface Loading {
  /** From 0 to 1. The detection worker's goes on after it is ready, and is the segmenter's download. */
  readonly share?: number;
  /** Which one the detection worker has settled on. */
  readonly segmenter?: SegmenterName;
}
