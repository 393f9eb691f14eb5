// Builds the field from the keyframes of a moving phone: finds in each, matches across them, and looks again for what one missed.

import { type Camera, dropToFloor, isInView, pixelsPerCmAt, transfer } from '../../../geometry/camera';
import { boxAround } from '../../../geometry/polygon';
import { minBy } from '../../../geometry/statistics';
import { type FloorPoint, raise } from '../../../geometry/units';
import { distance3 } from '../../../geometry/vector';
import { bestAssignment, UNPAIRED } from '../../recognise/assign';
import type { Outline } from '../../segment/outline';
import { boxIoU, insideOf, longSideOf, middleOf } from '../../segment/overlap';
import type { Proposal } from '../../segment/proposals';
import type { Segmenter } from '../../segment/segmenter';
import { isReference } from '../kind';
import type { CalibratedPicture, Look } from '../look';
import { bodyHull } from '../projection';
import { type Evidence, type Field, fieldOf, isTerrain, wholeOf } from './field';
import { parallaxOf, sweep } from './parallax';
import { affinity, HIGHEST_CM, pixelsIn, type Silhouette, silhouetteOf, triangulate } from './silhouettes';
import { fitTerrain, sweepTop } from './terrain';

interface HeldKeyframe extends CalibratedPicture {
  readonly index: number;
}

/** Older pictures are let go, so that a long walk takes no more memory than a short one. */
const MOST_HELD = 3;
/** A fourth view of a thing is seldom worth its second of work. */
const ENOUGH_VIEWS = 3;
/** Two keyframes show parallax once they are this share of the camera's height apart. */
const LEAST_BASELINE_SHARE = 0.12;
/** A proposal with less parallax than `flat` is a print, unless the network is `sure`, as it is of a plate. */
const PARALLAX = { flat: 0.33, standing: 0.6, sure: 0.9 };
/** The likelihood that a place which plainly stands is given, however the network doubts it. */
const STANDING_LIKELIHOOD = 0.97;
/** A rougher outline of an expected thing is of its shadow or its neighbour as well. */
const LEAST_CONFIDENCE = 0.5;
/** Two boxes with this IoU are of one thing. */
const KNOWN_IOU = 0.5;
const SWEPT_HEIGHTS_CM = Array.from({ length: 2 * HIGHEST_CM }, (_, step) => step / 2);

export const hasBaseline = (first: Camera, second: Camera): boolean =>
  distance3(first.position, second.position) > LEAST_BASELINE_SHARE * first.position.z;

export class Survey {
  field: Field = { things: [], hills: [] };
  private held: HeldKeyframe[] = [];
  private evidence: Evidence[] = [];
  private count = 0;

  /** Takes in a keyframe, whose pixels it keeps for a while. It yields between close looks: true when the field has changed. */
  async *add(look: Look): AsyncGenerator<boolean> {
    const { picture, calibration, segmenter } = look;
    const keyframe = { picture, calibration, index: this.count++ };
    this.held = [...this.held, keyframe].slice(-MOST_HELD);
    // The first keyframe waits for a second, which tells its rug's pattern from its toys.
    if (keyframe.index === 0) return;
    for (const each of keyframe.index === 1 ? this.held : [keyframe]) yield* this.search(each, segmenter);
    yield* this.lookAgain(segmenter);
  }

  /** For a walk that ended at its first keyframe. */
  async *finish(segmenter: Segmenter): AsyncGenerator<boolean> {
    if (this.count === 1) yield* this.search(this.held[0], segmenter);
  }

  private partnersOf({ calibration }: HeldKeyframe): HeldKeyframe[] {
    return this.held.filter((other) => hasBaseline(calibration.camera, other.calibration.camera));
  }

  /** Leaves out what lies flat and what is known well enough, and backs what stands. */
  private sift(keyframe: HeldKeyframe, proposals: readonly Proposal[]): Proposal[] {
    const { camera } = keyframe.calibration;
    const known = this.field.things
      .filter(({ sighting }) => sighting.views.length >= ENOUGH_VIEWS)
      .map(({ sighting }) => boxAround(bodyHull(camera, sighting.body)));
    return proposals.flatMap((proposal) => {
      const { box, likelihood } = proposal;
      if (known.some((other) => boxIoU(other, box) > KNOWN_IOU)) return [];
      const shares = this.partnersOf(keyframe).map((other) => parallaxOf(keyframe, other, box, 0));
      const parallax = Math.min(...shares.filter(Number.isFinite));
      if (parallax < PARALLAX.flat && likelihood < PARALLAX.sure) return [];
      const stands = Number.isFinite(parallax) && parallax > PARALLAX.standing;
      return [stands ? { ...proposal, likelihood: Math.max(likelihood, STANDING_LIKELIHOOD) } : proposal];
    });
  }

  private async *search(keyframe: HeldKeyframe, segmenter: Segmenter): AsyncGenerator<boolean> {
    const { picture, calibration, index } = keyframe;
    let outlines: readonly Outline[] = [];
    for await (outlines of segmenter.findAll(picture, (proposals) => this.sift(keyframe, proposals))) yield false;
    const seen = outlines
      .filter((outline) => dropToFloor(calibration.camera, middleOf(outline.box)) && !isReference(outline, calibration))
      .map((outline) => silhouetteOf(keyframe, index, outline, false));
    const { columns } = bestAssignment(
      seen.map((each) => this.evidence.map(({ silhouettes }) => affinity(silhouettes, each))),
    );
    for (const [row, silhouette] of seen.entries()) {
      const id = this.evidence.length;
      if (columns[row] !== UNPAIRED) this.evidence[columns[row]].silhouettes.push(silhouette);
      else this.evidence.push({ id, silhouettes: [silhouette], tried: new Set(), tops: [], wasMissed: false });
    }
    this.field = fieldOf(this.evidence);
    yield true;
  }

  private async *lookAgain(segmenter: Segmenter): AsyncGenerator<boolean> {
    for (const evidence of this.evidence) {
      for (const keyframe of this.held.toReversed()) {
        const isSeen = evidence.silhouettes.some((each) => each.keyframe === keyframe.index);
        if (isSeen || evidence.tried.has(keyframe.index) || wholeOf(evidence).length >= ENOUGH_VIEWS) continue;
        evidence.tried.add(keyframe.index);
        await this.lookFor(evidence, keyframe, segmenter);
        yield false;
      }
    }
    this.sweepTops();
    this.field = fieldOf(this.evidence);
    yield true;
  }

  /** The height of a thing's middle: from its silhouettes, or while there is one, from where its pixels line up. */
  private heightOf(evidence: Evidence, to: HeldKeyframe): number | null {
    const silhouettes = wholeOf(evidence);
    if (silhouettes.length > 1) return triangulate(silhouettes).at.z;
    const [{ keyframe, outline }] = silhouettes;
    const from = this.partnersOf(to).find(({ index }) => index === keyframe);
    const differences = from ? sweep(from, to, pixelsIn(outline), SWEPT_HEIGHTS_CM) : [];
    // Where the floor under it is out of view, a match higher up is most likely something else.
    if (!Number.isFinite(differences[0])) return null;
    return SWEPT_HEIGHTS_CM[differences.indexOf(Math.min(...differences.filter(Number.isFinite)))];
  }

  private async lookFor(evidence: Evidence, keyframe: HeldKeyframe, segmenter: Segmenter): Promise<void> {
    const { camera } = keyframe.calibration;
    const heightCm = this.heightOf(evidence, keyframe);
    const nearest = minBy(wholeOf(evidence), ({ view }) => distance3(view.estimate.camera.position, camera.position));
    const pixel =
      nearest &&
      heightCm !== null &&
      transfer(nearest.view.estimate.camera, camera, insideOf(nearest.outline), heightCm);
    if (!pixel || !isInView(camera, pixel, longSideOf(nearest.outline.box) / 2)) return;
    const place = raise(dropToFloor(camera, pixel, heightCm) as FloorPoint, heightCm);
    const outline = await segmenter.outline(keyframe.picture, pixel, {
      pxPerCm: pixelsPerCmAt(camera, place),
      insist: true,
    });
    const isTaken = (other: Silhouette): boolean =>
      other.keyframe === keyframe.index && outline !== null && boxIoU(other.outline.box, outline.box) > KNOWN_IOU;
    const seen =
      outline && outline.confidence >= LEAST_CONFIDENCE && silhouetteOf(keyframe, keyframe.index, outline, true);
    const owner = this.evidence.find(({ silhouettes }) => silhouettes.some(isTaken));
    if (seen && !owner && affinity(evidence.silhouettes, seen) > 0) evidence.silhouettes.push(seen);
    else evidence.wasMissed = true;
  }

  private sweepTops(): void {
    const [from, to] = this.held.slice(-2);
    if (!to || !hasBaseline(from.calibration.camera, to.calibration.camera)) return;
    const grounds = this.evidence.filter((each) => each.silhouettes.length > 1 && isTerrain(each));
    const riders = this.evidence
      .filter((each) => !grounds.includes(each))
      .flatMap(({ silhouettes }) =>
        silhouettes.flatMap(({ keyframe, outline }) => (keyframe === from.index ? [outline.box] : [])),
      );
    for (const { silhouettes, tops } of grounds) {
      const top = sweepTop(from, to, fitTerrain(silhouettes.map(({ view }) => view)), riders);
      if (top) tops.push(top);
    }
  }
}
