import { film } from '../../fixtures/clip';
import { FRAMES_PER_S, placeIn } from '../../fixtures/clip-actions';
import { loadEmbedded } from '../../src/cli/segmenters';
import { distance2 } from '../../src/geometry/vector';
import { sightingFrom } from '../../src/vision/reconstruct/sighting';
import { viewOf } from '../../src/vision/reconstruct/view-of';
import { eventsBetween } from '../../src/vision/scene/events';
import { ScenePipeline } from '../../src/vision/scene/pipeline';
import { objectWithId, placeOf } from '../../src/vision/track/objects/scene';
import { readers } from './readers';

export const cv = readers.cv;
const network = await loadEmbedded();

/** Makes a value when it is first asked for: stills are slow to trace. */
export function once(make) {
  let made = null;
  return () => {
    made ??= make();
    return made;
  };
}

/** Many tests start from the same frame, and need not pay for the network each time. */
const answers = new WeakMap();

/** The pipeline, fed as a live camera feeds it. */
export class Session {
  events = [];
  reports = [];
  people = [];
  #frame = 0;
  #request;
  #hints;

  constructor({ request = { kind: 'auto' }, hints = {} } = {}) {
    [this.#request, this.#hints] = [request, hints];
    this.pipeline = new ScenePipeline(readers, { segmenter: network, findPeople: () => this.people });
  }

  get last() {
    return this.reports.at(-1);
  }

  get parts() {
    return this.pipeline.scene.objects.filter(({ kind }) => kind === 'part');
  }

  get questions() {
    return this.pipeline.scene.objects.filter(({ mayBe }) => mayBe.length > 0);
  }

  play(takes) {
    for (const take of takes) {
      const [picture, timeS] = [film(take, this.#frame), this.#frame++ / FRAMES_PER_S];
      const requests = timeS === 0 || this.#request.kind === 'auto' ? [this.#request] : [];
      const before = this.pipeline.scene;
      const update = this.pipeline.update({ picture, timeS, requests, hints: this.#hints, live: true, follow: true });
      this.reports.push({ ...update, scene: this.pipeline.scene });
      this.events.push(...eventsBetween(before, this.pipeline.scene));
    }
    return this;
  }

  /** Taps a toy in the last frame. */
  tap(id, tap, outline = network.outline(this.pipeline.shown.picture, tap)) {
    const { calibration, timeS } = this.pipeline.shown;
    const sighting = { ...sightingFrom(outline, [viewOf(outline, calibration)], 0), timeS };
    this.pipeline.hold();
    return this.command({
      type: 'observe',
      id,
      sighting,
      facts: { kind: 'unit', label: id, isKept: true, facingDeg: 0 },
    });
  }

  /** Taps the first objects of `still`, which must be what the last frame showed. */
  add(still, names) {
    if (!answers.has(still)) answers.set(still, []);
    const outlines = answers.get(still);
    for (const [index, name] of names.entries()) {
      const { tap } = still.objects[index];
      outlines[index] ??= network.outline(this.pipeline.shown.picture, tap);
      this.tap(name, tap, outlines[index]);
    }
    return this;
  }

  command(...commands) {
    this.pipeline.command(commands);
    return this;
  }

  unit(id) {
    return objectWithId(this.pipeline.scene, id);
  }

  /** How far a unit is said to be from an item of a still, in centimetres. */
  missCm(id, still, item) {
    return distance2(placeOf(this.unit(id)), placeIn(still, item));
  }
}
