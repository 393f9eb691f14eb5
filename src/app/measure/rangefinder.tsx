import './measure.css';
import { lazy, type ReactElement, Suspense, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { type Hill, sameHill } from '../../vision/reconstruct/hill';
import { unmeasuredHill } from '../../vision/reconstruct/sighting';
import type { Scene } from '../../vision/track/objects/scene';
import { floor } from '../floor/floor';
import { FloorView } from '../floor/floor-view';
import { useFollowing } from '../floor/measuring-toys';
import { Pin } from '../floor/picture/marks';
import { HeightSheet } from '../floor/prompts/height-sheet';
import { NoToyQuestion } from '../floor/prompts/no-toy-question';
import { useScanning } from '../floor/scanning';
import { scene } from '../floor/scene-store';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { type Answer, answerTo, type MeasureTerms } from './answer';
import { useLesson } from './lessons';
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
import { goneRole, hasSetOff, NO_PICKS, ROLES, type Role, roleOnUnmeasuredHill, type Shot, shotIn } from './shot';
import { ShotMarks } from './shot-marks';
import { knownSizes, sizesOf } from './sizes';
import { StartCard, StartMarks } from './start-lines';
import { SwitchRow } from './switches';
import { ToyChoices } from './toy-choices';
import { useToyList } from './use-toy-list';

const OptionsSheet = lazy(() => import('./options-sheet'));
const FixSheet = lazy(() => import('./fix-sheet'));

/** What is being corrected, and about which toy. */
interface Fix {
  readonly role: Role;
  readonly step: 'choose' | 'mend' | 'height';
}

/** Keeps the workers at the jobs that need no tap: following the toys, and finding the others. */
function useBackgroundWork(shot: Shot): void {
  const { shooter } = shot;
  const isOff = hasSetOff(shot);
  useEffect(() => void (isOff && pick({ target: null, bends: [] })), [isOff]);
  const { calibration } = useStore(floor);
  const { hasSearched } = useStore(tapping);
  const wanted = shooter !== undefined && !hasSearched && calibration !== null;
  useEffect(() => void (wanted && findOthers()), [wanted]);
  useFollowing(useStore(scene).objects.length > 0);
  useScanning(shooter !== undefined);
}

/** Opens the question about a hill's height the first time that a picked toy stands on it. A live camera can answer it by moving. */
function useHillQuestion(shot: Shot, ask: (fix: Fix) => void): void {
  const [asked, setAsked] = useState<readonly Hill[]>([]);
  const role = roleOnUnmeasuredHill(shot);
  const toy = role && shot[role];
  const hill = toy && unmeasuredHill(toy.sighting);
  if (role && hill && floor.state.still && !asked.some((other) => sameHill(other, hill))) {
    setAsked([...asked, hill]);
    ask({ role, step: 'height' });
  }
}

function noticeFor(
  shot: Shot,
  answer: Answer,
  fix: Fix | null,
  setFix: (fix: Fix | null) => void,
): ReactElement | null {
  // A move's answer plainly is about the floor, and gives no band.
  const unconfirmed = answer.kind !== 'move' && [shot.shooter, shot.target].find((toy) => toy?.sighting.unconfirmed);
  if (unconfirmed && fix?.step !== 'mend')
    return (
      <NoToyQuestion
        advice={tapping.state.advice}
        onToy={() => insistOnToy(unconfirmed)}
        onSpot={() => confirmSpot(unconfirmed)}
      />
    );
  if (fix?.step === 'mend')
    return <Notice icon="wand">Tap a missing piece to add it, or a wrong one to drop it.</Notice>;
  const gone = answer.kind !== 'hit' && goneRole(shot);
  if (gone) return <Notice icon="eye">The {gone} has gone.</Notice>;
  const role = roleOnUnmeasuredHill(shot);
  if (role) {
    const tell = (
      <Button tone="primary" onClick={() => setFix({ role, step: 'height' })}>
        How high?
      </Button>
    );
    return (
      <Notice icon="hill" action={tell}>
        The {role} is on a hill.{!floor.state.still && ' Step sideways, or tell me.'}
      </Notice>
    );
  }
  const advice = answer.kind === 'shot' && answer.verdicts[0].call.advice;
  return advice ? <Notice icon="move">{advice}</Notice> : null;
}

function useTerms({ objects }: Scene): MeasureTerms {
  const { scope, micro, pace } = useStore(settings);
  const known = useStore(knownSizes);
  const isPhoto = useSyncExternalStore(floor.subscribe, () => floor.state.still !== null);
  return useMemo(() => {
    const terrain = objects.flatMap(({ kind, sighting }) => (kind === 'terrain' ? [sighting.body] : []));
    return { scope, micro, pace, isPhoto, terrain, sizesOf: (toy) => sizesOf(toy, known) };
  }, [scope, micro, pace, isPhoto, objects, known]);
}

export function Rangefinder(): ReactElement {
  const [things, picked] = [useStore(scene), useStore(picks)];
  const shot = useMemo(() => shotIn(things, picked), [things, picked]);
  const { waiting, advice, isStarting } = useStore(tapping);
  const terms = useTerms(things);
  const { shooter } = shot;
  const answer = useMemo(() => answerTo(shot, terms), [shot, terms]);
  const [hasOptions, setOptions] = useState(false);
  const lesson = useLesson(answer);
  const [fix, setFix] = useState<Fix | null>(null);
  const fixed = fix && shot[fix.role];
  if (fix && !fixed) setFix(null);
  useBackgroundWork(shot);
  useHillQuestion(shot, setFix);

  const toys = useToyList(shot);

  const notice = noticeFor(shot, answer, fix, setFix) ?? toys.notice;
  // A warning goes beside the instruction, and never in its place.
  const spot = answer.kind === 'move' && shot.target?.sighting.unconfirmed && shot.target;
  const warning = advice && (spot || !ROLES.some((role) => shot[role]?.sighting.unconfirmed)) && (
    <Notice tone="problem">{advice}</Notice>
  );
  const notices = (warning || notice || lesson) && (
    <>
      {warning}
      {notice}
      {!fix && lesson}
    </>
  );

  const close = (): void => setFix(null);
  const clear = (): void => pick(NO_PICKS);
  const buttons =
    fix?.step === 'mend' ? (
      <Button tone="good" icon="check" onClick={close}>
        Done
      </Button>
    ) : shooter ? (
      <>
        {spot && <Button onClick={() => insistOnToy(spot)}>A toy?</Button>}
        <RoundButton icon="eraser" label="Start again" word="Clear" onClick={clear} />
      </>
    ) : (
      toys.button
    );
  return (
    <div className="measure">
      <h1 className="for-screen-readers">Measure</h1>
      <div className="window">
        <FloorView
          onTap={fixed && fix.step === 'mend' ? (tap) => mendOutline(fixed, tap) : tapFloor}
          notice={notices}
          buttons={buttons}
        >
          {(camera) => (
            <>
              <ToyChoices camera={camera} toys={toys.listed} />
              {isStarting ? (
                <StartMarks camera={camera} shot={shot} />
              ) : (
                <ShotMarks
                  camera={camera}
                  shot={shot}
                  answer={answer}
                  terms={terms}
                  onFix={(role) => setFix({ role, step: 'choose' })}
                />
              )}
              <Pin at={waiting.at(-1) ?? null}>
                <span className="ripple" role="progressbar" aria-label="Outlining" />
              </Pin>
            </>
          )}
        </FloorView>
      </div>
      <div className="dock">
        {isStarting ? <StartCard shot={shot} /> : <ResultCard shot={shot} answer={answer} />}
        {isStarting ? (
          <Button tone="good" icon="check" onClick={() => tapping.set({ isStarting: false })}>
            Ready
          </Button>
        ) : (
          <SwitchRow shot={shot} answer={answer} onOptions={() => setOptions(true)} />
        )}
      </div>
      <Suspense>
        {hasOptions && <OptionsSheet onClose={() => setOptions(false)} />}
        {fixed && fix.step === 'choose' && (
          <FixSheet
            role={fix.role}
            toy={fixed}
            onMend={() => floor.freeze().then(() => setFix({ ...fix, step: 'mend' }))}
            onHeight={() => setFix({ ...fix, step: 'height' })}
            onClose={close}
          />
        )}
      </Suspense>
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
