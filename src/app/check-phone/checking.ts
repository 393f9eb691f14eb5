// The two ends that are tapped on the check page, and the report that is saved from it.
import type { Cm, ImagePoint, Vec2 } from '../../geometry/units';
import { floor } from '../floor/floor';
import { briefFor } from '../floor/source';
import { type Marks, slid, withMark } from '../reference/hand-reference';
import { settings } from '../settings';
import { Store } from '../store';
import type { Check } from './check';

export const ENDS = 2;
const NO_MARKS: Marks = { marks: [], active: 0 };

/** `typedCm` is null while the sheet's own ruler is checked. */
export const checking = new Store({ ...NO_MARKS, typedCm: null as Cm | null });

let { still: marked } = floor.state;
floor.subscribe(() => {
  if (floor.state.still === marked) return;
  marked = floor.state.still;
  checking.set(NO_MARKS);
});

/** Both ends must be in one picture, so the first tap freezes the camera. */
export async function placeEnd(at: ImagePoint): Promise<void> {
  if (await floor.freeze()) checking.set(withMark(checking.state, at, ENDS));
}

export const slideEnd = (index: number, byPx: Vec2): void => checking.set(slid(checking.state, index, byPx));

/** Answers with a sentence where nothing was saved. A picture that could not be measured is worth a report too. */
export async function saveFindings(check: Check | null): Promise<string | null> {
  if (!(await floor.freeze())) return 'There is no picture to save yet.';
  await floor.bridge.run(async () => undefined);
  const { still, told, calibration, refusal } = floor.state;
  const result = refusal ?? calibration;
  if (!still || !result) return 'The picture has not been looked at yet: try again in a moment.';
  const findings = {
    ...briefFor(still, told, settings.state),
    result,
    ends: checking.state.marks,
    check,
    rates: still.origin === 'camera' ? floor.pace.rates : null,
    lens: still.lens ?? null,
    browser: navigator.userAgent,
  };
  try {
    const { saveReport } = await import('./save-report');
    await saveReport(still.bitmap, findings);
    return null;
  } catch (error) {
    return `The report could not be saved: ${(error as Error).message}`;
  }
}
