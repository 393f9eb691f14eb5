// Builds the field from the keyframes of a moving phone: finds in each, matches across them, and looks again for what one missed.

import { bestAssignment, UNPAIRED } from '../../../geometry/assignment';
import { type Camera, dropToFloor, isInView, pixelsPerCmAt, transfer } from '../../../geometry/camera';
import { boxAround } from '../../../geometry/polygon';
import { minBy } from '../../../geometry/statistics';
import { type Box, type FloorPoint, raise, type Vec2 } from '../../../geometry/units';
import { distance3 } from '../../../geometry/vector';
import { boxesMeet } from '../../image/regions';
import type { Outline } from '../../segment/outline';
import { boxIoU, covers, insideOf, longSideOf, middleOf } from '../../segment/overlap';
import type { Proposal } from '../../segment/proposals';
import type { Segmenter } from '../../segment/segmenter';
import { topOf } from '../hill';
import { isReference } from '../kind';
import type { CalibratedPicture, Look } from '../look';
import { bodyHull } from '../projection';
import type { Sighting } from '../sighting';
import { type Evidence, type Field, fieldOf, isTerrain, type Scanned, wholeOf } from './field';
import { liesFlat, parallaxOf, planeRound, sweep } from './parallax';
import { residualSpots } from './residual';
import { affinity, HIGHEST_CM, pixelsIn, type Silhouette, silhouetteOf, triangulate } from './silhouettes';
import { fitTerrain, sweepTop, topIn } from './terrain';

interface HeldKeyframe extends CalibratedPicture {
  readonly index: number;
}

/** Older pictures are let go, so that a long walk takes no more memory than a short one. */
const MOST_HELD = 3;
/** A fourth view of a thing is seldom worth its second of work. */
const ENOUGH_VIEWS = 3;
/** Two keyframes show parallax once they are this share of the camera's height apart. */
const LEAST_BASELINE_SHARE = 0.12;
/** Less parallax than this is a print's. */
const FLAT_PARALLAX = 0.25;
/** A plate is too thin to show any, so on the floor a proposal this likely is looked at all the same. */
const PLATE_LIKELIHOOD = 0.8;
/** A rougher outline of an expected thing is of its shadow or its neighbour as well. */
const LEAST_CONFIDENCE = 0.5;
/** Two boxes with this IoU are of one thing. */
const KNOWN_IOU = 0.5;
/** A known thing's blur, and the doubt in its body, reach this many pixels beyond it. */
const KNOWN_MARGIN_PX = 5;
/** On each plane of each keyframe, no more than this many unexplained patches are outlined. */
const MOST_SPOTS = 2;
/** The rim of a cushion or a pile is lower than its top, so only this share of its width is searched. */
const TOP_SHARE = 0.7;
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
    yield* this.searchResidual(keyframe, segmenter);
    yield* this.lookAgain(segmenter);
    this.sweepTops();
    this.field = fieldOf(this.evidence);
    yield true;
  }

  /** For a walk that ended at its first keyframe. */
  async *finish(segmenter: Segmenter): AsyncGenerator<boolean> {
    if (this.count === 1) yield* this.search(this.held[0], segmenter);
  }

  /** The picture that a sighting's outline is of, while that is held. */
  keyframeOf({ estimate }: Sighting): CalibratedPicture | undefined {
    return this.held.find(({ calibration }) => calibration.camera === estimate.camera);
  }

  private partnersOf({ calibration }: HeldKeyframe): HeldKeyframe[] {
    return this.held.filter((other) => hasBaseline(calibration.camera, other.calibration.camera));
  }

  /** Whether a proposal is a print on the floor or on a piece of terrain, or a thing that is known well enough. */
  private isKnown(keyframe: HeldKeyframe, { at, box, likelihood }: Proposal, finds: readonly Outline[]): boolean {
    const { camera } = keyframe.calibration;
    const isCarved = ({ sighting: { views, body } }: Scanned): boolean =>
      views.length >= ENOUGH_VIEWS && boxIoU(boxAround(bodyHull(camera, body)), box) > KNOWN_IOU;
    if (this.field.things.some(isCarved)) return true;
    const isOnTerrain = finds.some((find) => (find.looksLike?.terrain ?? 0) > 0.5 && covers(find, at));
    if (!isOnTerrain && likelihood >= PLATE_LIKELIHOOD) return false;
    return this.partnersOf(keyframe).some(
      (other) =>
        parallaxOf(keyframe, other, box, isOnTerrain ? planeRound(keyframe, other, box, SWEPT_HEIGHTS_CM) : 0) <
        FLAT_PARALLAX,
    );
  }

  private async *search(keyframe: HeldKeyframe, segmenter: Segmenter): AsyncGenerator<boolean> {
    const { picture } = keyframe;
    let outlines: readonly Outline[] = [];
    for await (outlines of segmenter.findAll(picture, (...asked) => this.isKnown(keyframe, ...asked))) yield false;
    this.match(keyframe, outlines);
    this.field = fieldOf(this.evidence);
    yield true;
  }

  /** Outlines what stands out from the floor, or from the top of a piece of terrain, and is not yet accounted for. */
  private async *searchResidual(keyframe: HeldKeyframe, segmenter: Segmenter): AsyncGenerator<boolean> {
    const other = this.partnersOf(keyframe).at(-1);
    if (!other) return;
    const { camera } = keyframe.calibration;
    const tops = this.field.hills.map((hill) => ({
      heightCm: hill.heightCm,
      edge: topIn(camera, topOf(hill), hill.heightCm, TOP_SHARE),
    }));
    for (const plane of [{ heightCm: 0 }, ...tops]) {
      const inTheWay = this.field.things.filter(({ sighting: { kind } }) => kind !== 'terrain' || plane.heightCm === 0);
      const [here, there] = [keyframe, other].map(({ calibration }) =>
        inTheWay.map(({ sighting }) => boxAround(bodyHull(calibration.camera, sighting.body))),
      );
      const isOn = (boxes: Box[], { x, y }: Vec2): boolean =>
        boxes.some((box) => boxesMeet(box, [x, y, x, y], KNOWN_MARGIN_PX));
      const spots = residualSpots(keyframe, other, plane, (at, twin) => isOn(here, at) || isOn(there, twin));
      for (const at of spots.slice(0, MOST_SPOTS)) {
        const place = raise(dropToFloor(camera, at, plane.heightCm) as FloorPoint, plane.heightCm);
        const outline = await segmenter.outline(keyframe.picture, at, { pxPerCm: pixelsPerCmAt(camera, place) });
        if (outline && outline.confidence >= LEAST_CONFIDENCE && !this.isTaken(keyframe, outline))
          this.match(keyframe, [outline]);
        yield false;
      }
    }
  }

  private isTaken({ index }: HeldKeyframe, { box }: Outline): boolean {
    return this.evidence.some(({ silhouettes }) =>
      silhouettes.some(({ keyframe, outline }) => keyframe === index && boxIoU(outline.box, box) > KNOWN_IOU),
    );
  }

  private silhouetteIn(keyframe: HeldKeyframe, outline: Outline): Silhouette {
    const other = this.partnersOf(keyframe).at(-1);
    return {
      ...silhouetteOf(keyframe, keyframe.index, outline),
      isPrint: other !== undefined && liesFlat(keyframe, other, pixelsIn(outline)),
    };
  }

  /** Gives each outline to the thing that it shows, or begins a new one. */
  private match(keyframe: HeldKeyframe, outlines: readonly Outline[]): void {
    const { calibration, index } = keyframe;
    const seen = outlines
      .filter((outline) => dropToFloor(calibration.camera, middleOf(outline.box)) && !isReference(outline, calibration))
      .map((outline) => this.silhouetteIn(keyframe, outline));
    const { columns } = bestAssignment(
      seen.map((each) =>
        this.evidence.map(({ silhouettes }) =>
          silhouettes.some((known) => known.keyframe === index) ? 0 : affinity(silhouettes, each),
        ),
      ),
    );
    for (const [row, silhouette] of seen.entries()) {
      const id = this.evidence.length;
      if (columns[row] !== UNPAIRED) this.evidence[columns[row]].silhouettes.push(silhouette);
      else this.evidence.push({ id, silhouettes: [silhouette], tried: new Set(), tops: [], wasMissed: false });
    }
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
    const seen =
      outline &&
      outline.confidence >= LEAST_CONFIDENCE &&
      !this.isTaken(keyframe, outline) &&
      this.silhouetteIn(keyframe, outline);
    if (seen && affinity(evidence.silhouettes, seen) > 0) evidence.silhouettes.push(seen);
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
