import type { ReactElement } from 'react';
import { LEAST_PRINT_SCALE, MOST_PRINT_SCALE } from '../../vision/calibrate/print-scale';
import { RULER_CM } from '../../vision/calibrate/sheet-layout';
import { floor } from '../floor/floor';
import { BottomSheet } from '../kit/bottom-sheet';
import { LengthForm } from '../kit/length-form';
import { settings } from '../settings';
import { useStore } from '../store';

export const RULER_MM = 10 * RULER_CM;

export function correctPrintScale(printScale: number): void {
  settings.set({ printScale, trustsSheet: false });
  void floor.remeasure();
}

export function RulerSheet({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { printScale } = useStore(settings);
  const question = {
    label: 'It really measures',
    unit: 'mm',
    initial: printScale === null ? '' : String(Number((printScale * RULER_MM).toFixed(1))),
    leastCm: LEAST_PRINT_SCALE * RULER_CM,
    mostCm: MOST_PRINT_SCALE * RULER_CM,
  } as const;
  const correct = ([lengthCm]: number[]): void => {
    correctPrintScale(lengthCm / RULER_CM);
    onClose();
  };
  return (
    <BottomSheet title="Check the sheet's ruler" onClose={onClose}>
      <p>Printers like to shrink pages. Hold a real ruler against the {RULER_MM} mm one on the sheet.</p>
      <LengthForm questions={[question]} onAnswer={correct} />
    </BottomSheet>
  );
}
