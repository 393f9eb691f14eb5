import './measure.css';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Hill } from '../../vision/reconstruct/hill';
import { unmeasuredHill } from '../../vision/reconstruct/sighting';
import { floor } from '../floor/floor';
import { FloorView } from '../floor/floor-view';
import { Pin } from '../floor/picture/marks';
import { HeightSheet } from '../floor/prompts/height-sheet';
import { NoToyQuestion } from '../floor/prompts/no-toy-question';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { FixSheet } from './fix-sheet';
import { confirmSpot, findOthers, insistOnToy, lookAgainFrom, mendOutline, shot, tapFloor, tapping } from './measuring';
import { ResultCard } from './result-card';
import { ROLES, type Role, roleOnUnmeasuredHill, type Shot, sameHill, withGround } from './shot';
import { ShotMarks } from './shot-marks';
import { SwitchRow } from './switches';
import { ToyChoices } from './toy-choices';
import { useToyList } from './use-toy-list';
import { type Verdict, verdictOn } from './verdict';

/** What is being corrected, and about which toy. */
interface Fix {
  readonly role: Role;
  readonly step: 'choose' | 'mend' | 'height';
}

/** Keeps the workers at the jobs that need no tap: finding the other toys, and carving these two. */
function useBackgroundWork({ shooter, found }: Shot): void {
  const { calibration } = useStore(floor);
  const wanted = shooter !== null && found === null && calibration !== null;
  useEffect(() => void (wanted && findOthers()), [wanted]);
  useEffect(() => void (calibration && lookAgainFrom(calibration.camera)), [calibration]);
}

/** Opens the question about a hill's height the first time that a picked toy stands on it. */
function useHillQuestion(picks: Shot, ask: (fix: Fix) => void): void {
  const [asked, setAsked] = useState<readonly Hill[]>([]);
  const role = roleOnUnmeasuredHill(picks);
  const pick = role && picks[role];
  const hill = pick && unmeasuredHill(pick);
  if (role && hill && !asked.some((other) => sameHill(other, hill))) {
    setAsked([...asked, hill]);
    ask({ role, step: 'height' });
  }
}

function noticeFor(
  picks: Shot,
  verdict: Verdict | null,
  fix: Fix | null,
  setFix: (fix: Fix | null) => void,
): ReactElement | null {
  const unconfirmed = ROLES.find((role) => picks[role]?.unconfirmed);
  if (unconfirmed && fix?.step !== 'mend')
    return (
      <NoToyQuestion
        advice={tapping.state.advice}
        onToy={() => insistOnToy(unconfirmed)}
        onSpot={() => confirmSpot(unconfirmed)}
      />
    );
  if (tapping.state.advice) return <Notice tone="problem">{tapping.state.advice}</Notice>;
  if (fix?.step === 'mend')
    return <Notice icon="wand">Tap a missing piece to add it, or a wrong one to drop it.</Notice>;
  const role = roleOnUnmeasuredHill(picks);
  if (role) {
    const tell = (
      <Button tone="primary" onClick={() => setFix({ role, step: 'height' })}>
        How high?
      </Button>
    );
    return (
      <Notice icon="hill" action={tell}>
        The {role} is on a hill.
      </Notice>
    );
  }
  return verdict?.call.advice ? <Notice icon="move">{verdict.call.advice}</Notice> : null;
}

export function Rangefinder(): ReactElement {
  const picks = useStore(shot);
  const { waiting } = useStore(tapping);
  const { vehicle, scope, micro, inches, coins } = useStore(settings);
  const switches = useMemo(() => ({ vehicle, scope, micro, inches }), [vehicle, scope, micro, inches]);
  const { shooter, target } = picks;
  const verdict = useMemo(() => shooter && target && verdictOn(shooter, target, switches), [shooter, target, switches]);
  const [fix, setFix] = useState<Fix | null>(null);
  const fixed = fix && picks[fix.role];
  if (fix && !fixed) setFix(null);
  useBackgroundWork(picks);
  useHillQuestion(picks, setFix);

  const toys = useToyList(picks);

  const close = (): void => setFix(null);
  const clear = (): void => {
    shot.set({ shooter: null, target: null });
    tapping.set({ advice: null });
  };
  const buttons =
    fix?.step === 'mend' ? (
      <Button tone="good" icon="check" onClick={close}>
        Done
      </Button>
    ) : shooter ? (
      <RoundButton icon="eraser" label="Start again" onClick={clear} />
    ) : (
      toys.button
    );
  return (
    <div className="measure">
      <h1 className="for-screen-readers">Measure</h1>
      <div className="window">
        <FloorView
          onTap={fix?.step === 'mend' ? (tap) => mendOutline(fix.role, tap) : tapFloor}
          notice={noticeFor(picks, verdict, fix, setFix) ?? toys.notice}
          buttons={buttons}
        >
          {(camera) => (
            <>
              <ToyChoices camera={camera} toys={toys.listed} />
              <ShotMarks
                camera={camera}
                picks={picks}
                verdict={verdict}
                switches={switches}
                onFix={(role) => setFix({ role, step: 'choose' })}
              />
              <Pin at={waiting.at(-1) ?? null}>
                <span className="ripple" role="progressbar" aria-label="Outlining" />
              </Pin>
            </>
          )}
        </FloorView>
      </div>
      <div className="dock">
        <ResultCard shooter={shooter} verdict={verdict} inches={inches} randomizer={coins ? 'coins' : 'die'} />
        <SwitchRow />
      </div>
      {fixed && fix.step === 'choose' && (
        <FixSheet
          role={fix.role}
          pick={fixed}
          onMend={() => floor.freeze().then(() => setFix({ ...fix, step: 'mend' }))}
          onHeight={() => setFix({ ...fix, step: 'height' })}
          onClose={close}
        />
      )}
      {fix?.step === 'height' && (
        <HeightSheet
          onAnswer={(heightCm) => {
            shot.set(withGround(shot.state, fix.role, heightCm));
            close();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
