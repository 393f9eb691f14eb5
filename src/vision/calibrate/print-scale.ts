import { type Refusal, refuse } from './calibration';
import { RULER_CM } from './sheet-layout';

/** From four pages on one side of paper to a poster. A ruler typed in centimetres or inches falls far outside. */
export const LEAST_PRINT_SCALE = 0.45;
export const MOST_PRINT_SCALE = 2.1;

const RULER_MM = 10 * RULER_CM;

export const printScaleOf = (rulerMm: number): number => rulerMm / RULER_MM;

export function checkPrintScale(printScale: number): Refusal | null {
  if (printScale >= LEAST_PRINT_SCALE && printScale <= MOST_PRINT_SCALE) return null;
  const rulerMm = Number((printScale * RULER_MM).toPrecision(4));
  return refuse(
    'implausible-size',
    `The sheet's ${RULER_MM} mm ruler cannot have printed ${rulerMm} mm long: measure it again, in millimetres.`,
  );
}
