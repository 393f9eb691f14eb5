import { film } from '../../fixtures/clip';
import { FRAMES_PER_S, placeIn } from '../../fixtures/clip-actions';
import { loadEmbedded } from '../../src/cli/segmenters';
import { distance2 } from '../../src/geometry/vector';
import { Tracker } from '../../src/referee/track/tracker';
import { calibrate } from '../../src/vision/calibrate/calibrate';
import { startOpenCv } from '../../src/vision/image/opencv';

export const cv = await startOpenCv();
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
const answers = new Map();

/** A tracker, fed as a live camera feeds it. */
export class Session {
  events = [];
  reports = [];
  #frame = 0;
  #take;
  #sheets;
  #request;
  #hints;

  constructor({ request = { kind: 'auto' }, hints = {} } = {}) {
    [this.#request, this.#hints] = [request, hints];
    const outline = (picture, tap) => {
      const { still, camera } = this.#take;
      if (this.#frame > 1 || camera) return network.outline(picture, tap);
      const known = answers.get(still) ?? answers.set(still, new Map()).get(still);
      const key = `${tap.x},${tap.y}`;
      if (!known.has(key)) known.set(key, network.outline(picture, tap));
      return known.get(key);
    };
    this.tracker = new Tracker({ outline, outlineBeside: network.outlineBeside.bind(network) });
  }

  get last() {
    return this.reports.at(-1);
  }

  play(takes, notes = {}) {
    for (const take of takes) {
      const [picture, timeS] = [film(take, this.#frame), this.#frame++ / FRAMES_PER_S];
      const readable = timeS === 0 || this.#request.kind === 'auto';
      const hints = { ...this.#hints, sheets: this.#sheets, quick: true };
      const reading =
        readable && this.tracker.wantsReading(timeS) ? calibrate(cv, picture, this.#request, hints) : null;
      this.#take = take;
      this.#note(this.tracker.see(picture, timeS, { reading, ...notes }));
    }
    return this;
  }

  /** Taps the first objects of `still`, which must be what the last frame showed. */
  add(still, names) {
    for (const [index, name] of names.entries()) {
      const { tap, size } = still.objects[index];
      const refusal = this.tracker.addUnit(name, tap, { size, facingDeg: 0 });
      if (refusal) throw new Error(refusal.advice);
    }
    return this.refresh();
  }

  refresh() {
    this.#note(this.tracker.report());
    return this;
  }

  unit(id) {
    return this.last.units.find((unit) => unit.id === id);
  }

  /** How far a unit is said to be from an item of a still, in centimetres. */
  missCm(id, still, item) {
    return distance2(this.unit(id).place, placeIn(still, item));
  }

  #note(report) {
    this.#sheets = report.calibration.sheets ?? this.#sheets;
    this.reports.push(report);
    this.events.push(...report.events);
  }
}
