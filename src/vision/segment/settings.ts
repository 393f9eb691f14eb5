// What is tuned in choosing crops and believing predictions. models/README.md says on which pictures.

/** How a network likes a toy framed, which follows from its training. A fill is the toy's share of the crop's side. */
export interface Framing {
  /** The crop's side, in its own pixels. */
  readonly side: number;
  readonly fill: number;
  /** Outside these, another look is worth its time. */
  readonly leastFill: number;
  readonly mostFill: number;
  /** A look with this share of the best one's score ties with it. */
  readonly tie: number;
  /** Added to every logit of its masks. Each network leaves out more of a toy than it takes in of the floor. */
  readonly maskBias: number;
  /** In the picture's pixels. Enlarging a speck any further shows only its blur, which passes for a print. */
  readonly leastSpanPx: number;
}

export const EMBEDDED_FRAMING: Framing = {
  side: 96,
  fill: 0.67,
  leastFill: 0.5,
  mostFill: 0.84,
  tie: 0.75,
  maskBias: 0.7,
  leastSpanPx: 48,
};
export const PRETRAINED_FRAMING: Framing = {
  side: 224,
  fill: 0.48,
  leastFill: 0.28,
  mostFill: 0.76,
  tie: 0.9,
  maskBias: 0.4,
  leastSpanPx: 110,
};

export const ZOOM = {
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
  toyShares: [0.035, 0.3],
};

export const BELIEF = {
  /** A tap is on a toy above this presence. It is below even, as the player most likely saw something there. */
  tapPresence: 0.15,
  /** On a calibrated floor, one well-framed look of this quality is enough. */
  sureQuality: 0.75,
  /** A mask that is expected to be mostly wrong is no toy. */
  leastQuality: 0.35,
  /** A look that is too far or too near for its network counts for this much. */
  badlyFramed: 0.5,
  /** Presence, quality and likeness to a unit, multiplied, above which a look is of a toy that stands on a larger one's thing. */
  rider: 0.4,
  /** A mask of this quality is taken to be whole. Below it, what the embedded network or a rival adds is tried. */
  wholeQuality: 0.9,
  /** Legs and barrels lower a mask's quality, so a wider mask needs only this share of the narrower one's. */
  widerShare: 0.85,
  /** Two boxes with this IoU are the same answer. */
  sameIoU: 0.7,
  /** Of the difference between a prediction and a rival that is as good, the share of its square that counts as variance. */
  rivalChance: 0.25,
};

/** A candidate of this merit, longer than the chosen mask by this factor and not larger by it, has a part which that mask lacks. */
export const THIN_PART = { merit: 0.95, growth: 1.25 };

export const FINDING = {
  /** The embedded network's chance that a place is on a thing, below which the place gets no close look. */
  leastProposal: 0.4,
  /** Proposals whose boxes have this IoU speak of the same thing. */
  sameProposalIoU: 0.4,
  /** The close look's presence counts for this much: it is far too sure that a flat part is a print. */
  closeLookWeight: 0.4,
  /** The sum of the log odds of the proposal, and of the close look's presence and quality, below which the place is floor. */
  leastEvidence: 3.4,
  /** A thing that the picture's edge cuts needs this much more: half a knot or half a motif passes for anything. */
  cutEvidence: 1.5,
  /** A rougher mask is seldom one toy, and is passed over for a look from another proposal. */
  leastQuality: 0.6,
  /** A mask with this share of its pixels on earlier finds is one of them again. */
  duplicateShare: 0.4,
  /** A thing with this share of its box inside a unit's is a piece of that unit. */
  pieceShare: 0.8,
  /** A tap that finds nothing snaps to a proposal beside it that is this likely. */
  nearLikelihood: 0.8,
  /** What a toy stands on is at least this many times its area. */
  groundTimes: 3,
  /** Bounds the time that a loud rug can take. A battle has fewer things than this in view. */
  mostLooks: 90,
};
