// What is tuned in choosing crops and believing predictions. models/README.md says how each group was set.

/** How a network likes a toy framed, which follows from its training. A fill is the toy's share of the crop's side. */
export interface Framing {
  /** The crop's side, in its own pixels. */
  readonly side: number;
  readonly fill: number;
  /** Outside these, another look is worth its time. */
  readonly leastFill: number;
  readonly mostFill: number;
}

export const EMBEDDED_FRAMING: Framing = { side: 96, fill: 0.67, leastFill: 0.5, mostFill: 0.84 };
export const PRETRAINED_FRAMING: Framing = { side: 224, fill: 0.38, leastFill: 0.2, mostFill: 0.7 };

export const X: any = { bias: 0.7, size: 0, self: 1, bad: 0.5, stray: 0.35, edge: 1.2 };
export const ZOOM = {
  /** In the picture's pixels. Enlarging a speck any further shows only its blur. */
  leastSpanPx: 48,
  /** A toy that ran out of its crop is taken to be this many times larger than what showed. */
  truncatedGrowth: 1.5,
  mostLooks: 3,
};

export const FIRST_LOOK = {
  /** The embedded network is quick enough to try these shares of the picture's long side: for a helmet, a tank and a bear. */
  spanShares: [0.1, 0.3, 0.9],
  /** The segmenter's first crop suits a toy within these sizes, since the embedded network's guess may be far out. */
  toyCm: [4, 16],
  /** The same with no scale, as shares of the picture's long side. */
  toyShares: [0.07, 0.2],
};

export const BELIEF = {
  /** A tap is on a toy above this presence. It is below even, as the player most likely saw something there. */
  tapPresence: 0.15,
  /** On a calibrated floor, one well-framed look of this quality is enough. */
  sureQuality: 0.75,
  /** Two boxes with this IoU are the same answer. */
  sameIoU: 0.7,
  /** Of the difference between a prediction and a rival that is as good, the share of its square that counts as variance. */
  rivalChance: 0.25,
};

export const FINDING = {
  /** The embedded network's chance that a place is on a thing, below which the place gets no close look. */
  leastProposal: 0.4,
  /** Proposals whose boxes have this IoU speak of the same thing. */
  sameProposalIoU: 0.4,
  /** The proposal's log odds and the close look's together, below which the place is floor. */
  leastEvidence: 3,
  /** A mask that is expected to miss more than half of a thing is no find. */
  leastQuality: 0.45,
  /** A mask with this share of its pixels on earlier finds is one of them again. */
  duplicateShare: 0.4,
  /** Bounds the time that a loud rug can take. A battle has fewer things than this in view. */
  mostLooks: 90,
};
