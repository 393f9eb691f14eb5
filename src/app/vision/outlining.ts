// Runs in the detection worker: all that needs the segmenter, and so takes too long for the live picture to wait.

import type { ImagePoint } from '../../geometry/units';
import type { SeenToy } from '../../referee/battle/looks';
import { snappingAll } from '../../referee/portrait/snap';
import { type Calibration, isRefusal, type Refusal } from '../../vision/calibrate/calibration';
import type { Picture } from '../../vision/image/picture';
import { findingThings } from '../../vision/reconstruct/find';
import type { Hill } from '../../vision/reconstruct/hill';
import type { Look } from '../../vision/reconstruct/look';
import { lookAgain } from '../../vision/reconstruct/look-again';
import type { Field, Scanned } from '../../vision/reconstruct/scan/field';
import { Survey } from '../../vision/reconstruct/scan/survey';
import { sightTap, type TapOptions } from '../../vision/reconstruct/sight-tap';
import type { Sighting } from '../../vision/reconstruct/sighting';
import type { EmbeddedSegmenter } from '../../vision/segment/embedded';
import type { Segmenter } from '../../vision/segment/segmenter';
import type { Loading } from './loading';
import { pictureOf } from './photo';
import { release } from './release';
import { type PortraitRequest, type PortraitShot, photograph, portrayed, shotOf } from './studio';

/** One close look of a search: all that is found so far, or null if that has not changed. */
export type SearchStep<Thing> = IteratorResult<Thing[] | null>;

/** From the device's own store the segmenter loads within this time, so answers wait for it. A download is not waited for. */
const PATIENCE_MS = 10_000;

async function sharpest(embedded: EmbeddedSegmenter, onLoading: (news: Loading) => void): Promise<Segmenter> {
  try {
    const { loadPretrained } = await import('./pretrained');
    if (loadPretrained) return await loadPretrained(embedded, (share) => onLoading({ share }));
  } catch (cause) {
    console.warn('Going on with the embedded network.', cause);
  }
  return embedded.standIn();
}

export class Outlining {
  private segmenter: Segmenter;
  private readonly settled: Promise<unknown>;
  private picture: Picture = { width: 0, height: 0, data: new Uint8ClampedArray() };
  private readonly searches = new Map<string, AsyncIterator<unknown[] | null>>();

  private walk: { readonly id: number; readonly survey: Survey } | null = null;

  constructor(embedded: EmbeddedSegmenter, onLoading: (news: Loading) => void) {
    this.segmenter = embedded.standIn();
    const loaded = sharpest(embedded, onLoading).then((segmenter) => {
      this.segmenter = segmenter;
      onLoading({ segmenter: segmenter.name });
    });
    this.settled = Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }

  /** The picture that later questions are about. The segmenter keeps its crops' features for as long as it is held. */
  async hold(picture: Picture | ImageBitmap): Promise<void> {
    // A search goes on in the picture that it began in.
    if (this.searches.size === 0) release(this.picture.data);
    this.picture = 'data' in picture ? picture : pictureOf(picture);
    await this.settled;
  }

  async sightTap(calibration: Calibration, tap: ImagePoint, options: TapOptions): Promise<SeenToy | Refusal> {
    const look = this.lookWith(calibration);
    const seen = await sightTap(look, tap, options);
    return isRefusal(seen) ? seen : portrayed(look, seen);
  }

  /** Null where this view adds nothing. */
  lookAgain(calibration: Calibration, sighting: Sighting): Promise<Sighting | null> {
    return lookAgain(this.lookWith(calibration), sighting);
  }

  /** A portrait for the roster, from a picture that need not have been measured. */
  photograph(calibration: Calibration | null, request: PortraitRequest): Promise<PortraitShot[]> {
    return photograph(this.lookWith(calibration), request);
  }

  findThings(id: string, calibration: Calibration, hills: readonly Hill[]): void {
    const look = this.lookWith(calibration);
    this.searches.set(
      id,
      changesIn(findingThings(look, hills), (seen) => portrayed(look, seen)),
    );
  }

  photographAll(id: string, calibration: Calibration | null): void {
    const studio = this.lookWith(calibration);
    this.searches.set(
      id,
      changesIn(snappingAll(studio), (snap) => shotOf(studio, snap)),
    );
  }

  /** Adds the picture to a walk as a keyframe. The search's one find is the field as it then stands. */
  scan(id: string, calibration: Calibration, walkId: number): void {
    if (this.walk?.id !== walkId) this.walk = { id: walkId, survey: new Survey() };
    // The survey outlives the hold on the picture.
    const picture = { ...this.picture, data: this.picture.data.slice() };
    this.searches.set(id, fieldAfter(this.walk.survey, { ...this.lookWith(calibration), picture }));
  }

  /** Lets a walk's pictures go. */
  endWalk(): void {
    this.walk = null;
  }

  /** Null if this worker has no such search. */
  async step(id: string): Promise<SearchStep<unknown> | null> {
    return (await this.searches.get(id)?.next()) ?? null;
  }

  endSearch(id: string): void {
    this.searches.delete(id);
  }

  private lookWith<Known>(calibration: Known): Omit<Look, 'calibration'> & { readonly calibration: Known } {
    return { picture: this.picture, calibration, segmenter: this.segmenter };
  }
}

async function* fieldAfter(survey: Survey, look: Look): AsyncGenerator<Field[] | null> {
  for await (const _ of survey.add(look)) yield null;
  const things: Scanned[] = [];
  for (const { id, sighting } of survey.field.things) {
    const keyframe = survey.keyframeOf(sighting);
    things.push({ id, sighting: keyframe ? await portrayed(keyframe, sighting) : sighting });
  }
  yield [{ ...survey.field, things }];
}

/** Each list with its things finished, each only once; or null where the list is as it was. */
async function* changesIn<Thing extends object, Finished>(
  lists: AsyncIterable<Thing[]>,
  finish: (thing: Thing) => Promise<Finished>,
): AsyncGenerator<Finished[] | null> {
  const finished = new Map<Thing, Finished>();
  let count = 0;
  for await (const things of lists) {
    const fresh = things.filter((thing) => !finished.has(thing));
    for (const thing of fresh) finished.set(thing, await finish(thing));
    yield fresh.length > 0 || things.length !== count ? things.map((thing) => finished.get(thing) as Finished) : null;
    count = things.length;
  }
}
