import './measure.css';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { type Hill, sameHill } from '../../vision/reconstruct/hill';
import { unmeasuredHill } from '../../vision/reconstruct/sighting';
import { floor } from '../floor/floor';
import { FloorView } from '../floor/floor-view';
import { useFollowing } from '../floor/measuring-toys';
import { Pin } from '../floor/picture/marks';
import { HeightSheet } from '../floor/prompts/height-sheet';
import { NoToyQuestion } from '../floor/prompts/no-toy-question';
import { scene } from '../floor/scene-store';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { FixSheet } from './fix-sheet';
import {
  confirmSpot,
  findOthers,
  giveHeight,
  insistOnToy,
  mendOutline,
  pick,
  picks,
  tapFloor,
  tapping,
} from './measuring';
import { ResultCard } from './result-card';
import { goneRole, type Role, roleOnUnmeasuredHill, type Shot, shotIn } from './shot';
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

/** Keeps the workers at the jobs that need no tap: following the toys, and finding the others. */
function useBackgroundWork({ shooter }: Shot): void {
  const { calibration } = useStore(floor);
  const { hasSearched } = useStore(tapping);
  const wanted = shooter !== undefined && !hasSearched && calibration !== null;
  useEffect(() => void (wanted && findOthers()), [wanted]);
  useFollowing(useStore(scene).objects.length > 0);
}

/** Opens the question about a hill's height the first time that a picked toy stands on it. */
function useHillQuestion(shot: Shot, ask: (fix: Fix) => void): void {
  const [asked, setAsked] = useState<readonly Hill[]>([]);
  const role = roleOnUnmeasuredHill(shot);
  const toy = role && shot[role];
  const hill = toy && unmeasuredHill(toy.sighting);
  if (role && hill && !asked.some((other) => sameHill(other, hill))) {
    setAsked([...asked, hill]);
    ask({ role, step: 'height' });
  }
}

function noticeFor(
  shot: Shot,
  verdict: Verdict | null,
  fix: Fix | null,
  setFix: (fix: Fix | null) => void,
): ReactElement | null {
  const unconfirmed = [shot.shooter, shot.target].find((toy) => toy?.sighting.unconfirmed);
  if (unconfirmed && fix?.step !== 'mend')
    return (
      <NoToyQuestion
        advice={tapping.state.advice}
        onToy={() => insistOnToy(unconfirmed)}
        onSpot={() => confirmSpot(unconfirmed)}
      />
    );
  if (tapping.state.advice) return <Notice tone="problem">{tapping.state.advice}</Notice>;
  const gone = goneRole(shot);
  if (gone) return <Notice icon="eye">The {gone} has gone.</Notice>;
  if (fix?.step === 'mend')
    return <Notice icon="wand">Tap a missing piece to add it, or a wrong one to drop it.</Notice>;
  const role = roleOnUnmeasuredHill(shot);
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
  const [things, picked] = [useStore(scene), useStore(picks)];
  const shot = useMemo(() => shotIn(things, picked), [things, picked]);
  const { waiting } = useStore(tapping);
  const { vehicle, scope, micro, inches, coins } = useStore(settings);
  const switches = useMemo(() => ({ vehicle, scope, micro, inches }), [vehicle, scope, micro, inches]);
  const { shooter } = shot;
  const verdict = useMemo(
    () =>
      shot.shooter && shot.target && !goneRole(shot)
        ? verdictOn(shot.shooter, shot.target, switches, shot.isAtTitan)
        : null,
    [shot, switches],
  );
  const [fix, setFix] = useState<Fix | null>(null);
  const fixed = fix && shot[fix.role];
  if (fix && !fixed) setFix(null);
  useBackgroundWork(shot);
  useHillQuestion(shot, setFix);

  const toys = useToyList(shot);

  const close = (): void => setFix(null);
  const clear = (): void => pick({ shooter: null, target: null });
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
          onTap={fixed && fix.step === 'mend' ? (tap) => mendOutline(fixed, tap) : tapFloor}
          notice={noticeFor(shot, verdict, fix, setFix) ?? toys.notice}
          buttons={buttons}
        >
          {(camera) => (
            <>
              <ToyChoices camera={camera} toys={toys.listed} />
              <ShotMarks
                camera={camera}
                shot={shot}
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
        <ResultCard shot={shot} verdict={verdict} inches={inches} randomizer={coins ? 'coins' : 'die'} />
        <SwitchRow />
      </div>
      {fixed && fix.step === 'choose' && (
        <FixSheet
          role={fix.role}
          toy={fixed}
          onMend={() => floor.freeze().then(() => setFix({ ...fix, step: 'mend' }))}
          onHeight={() => setFix({ ...fix, step: 'height' })}
          onClose={close}
        />
      )}
      {fixed && fix.step === 'height' && (
        <HeightSheet
          onAnswer={(heightCm, roughnessCm) => {
            giveHeight(fixed, heightCm, roughnessCm);
            close();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
