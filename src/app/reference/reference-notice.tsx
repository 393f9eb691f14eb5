import { type ReactElement, type ReactNode, useState } from 'react';
import type { Dispute, Refusal } from '../../vision/calibrate/calibration';
import { askForGravity, mustAskForGravity } from '../camera/gravity';
import { floor } from '../floor/floor';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { startByHand } from './hand-reference';
import { referenceMenu, TAPE_UNITS } from './reference-menu';
import { correctPrintScale, RULER_MM } from './ruler-sheet';

function Refused({ refusal }: { readonly refusal: Refusal }): ReactElement {
  // In a battle, a new scale would forget where every toy stands.
  const isLost = useStore(floor).following === 'lost';
  if (refusal.reason !== 'unit-unknown') {
    const noPrinter = refusal.reason === 'no-reference' && !isLost && (
      <>
        <Button icon="tape" onClick={() => startByHand('tape-marks')}>
          Two marks
        </Button>
        <Button icon="corners" onClick={() => startByHand('rectangle')}>
          Blank page
        </Button>
      </>
    );
    return (
      <Notice icon="eye" action={noPrinter}>
        {refusal.advice}
      </Notice>
    );
  }
  const answers = TAPE_UNITS.map(({ unit, name }) => (
    <Button key={unit} tone="primary" aria-label={name} onClick={() => floor.remeasure({ tapeUnit: unit })}>
      {unit}
    </Button>
  ));
  return <Notice action={answers}>Is the tape in centimetres or inches?</Notice>;
}

function TrustQuestion({ dispute: { measuredPrintScale } }: { readonly dispute: Dispute }): ReactElement {
  const trustSheet = (): void => {
    settings.set({ trustsSheet: true, printScale: settings.state.printScale ?? 1 });
    void floor.remeasure();
  };
  const answers = (
    <>
      {measuredPrintScale && (
        <Button tone="primary" icon="tape" onClick={() => correctPrintScale(measuredPrintScale)}>
          The tape
        </Button>
      )}
      <Button icon="sheet" onClick={trustSheet}>
        The sheet
      </Button>
      {!measuredPrintScale && <Button onClick={() => floor.remeasure()}>Look again</Button>}
    </>
  );
  return (
    <Notice tone="problem" action={answers}>
      {measuredPrintScale
        ? `The tape says that the sheet's ruler is ${Math.round(measuredPrintScale * RULER_MM)} mm, not ${RULER_MM}. Which shall I trust?`
        : 'The sheet and the tape are not flat on one floor. Flatten them, or let me go by the sheet.'}
    </Notice>
  );
}

function RulerQuestion(): ReactElement {
  const answers = (
    <>
      <Button tone="good" onClick={() => settings.set({ printScale: 1 })}>
        Yes
      </Button>
      <Button onClick={() => referenceMenu.set({ page: 'ruler' })}>No</Button>
    </>
  );
  return <Notice action={answers}>Is the sheet's ruler really {RULER_MM} mm?</Notice>;
}

/** What is wrong with the reference comes before the screen's own notice, and what can wait comes after it. */
export function ReferenceNotice({
  children,
  last,
}: Readonly<Partial<Record<'children' | 'last', ReactNode>>>): ReactNode {
  const { calibration, refusal, still } = useStore(floor);
  const { printScale } = useStore(settings);
  const [heard, setHeard] = useState<readonly string[]>([]);
  const [, setAsked] = useState(false);
  if (refusal) return <Refused refusal={refusal} />;
  if (!calibration) return null;
  if (calibration.dispute) return <TrustQuestion dispute={calibration.dispute} />;

  if (calibration.kind === 'tape' && !still && mustAskForGravity()) {
    const allow = (
      <Button tone="primary" onClick={() => askForGravity().then(() => setAsked(true))}>
        Allow
      </Button>
    );
    return (
      <Notice icon="tilt" action={allow}>
        A tape works best if I can feel the phone's tilt.
      </Notice>
    );
  }
  // A live warning's figures change from frame to frame, and it is still the same warning.
  const gist = (sentence: string): string => sentence.replace(/[\d.]/g, '');
  const warning = calibration.warnings.find((sentence) => !heard.includes(gist(sentence)));
  if (warning) {
    const dismiss = (
      <RoundButton icon="close" label="Dismiss" word="Close" onClick={() => setHeard([...heard, gist(warning)])} />
    );
    return (
      <Notice tone="problem" action={dismiss}>
        {warning}
      </Notice>
    );
  }
  const unchecked = printScale === null && calibration.kind.startsWith('sheet') && still?.origin !== 'demo';
  return children || (unchecked ? <RulerQuestion /> : last);
}
