// What the tracker has to say, over the camera's picture.
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { capital, the } from '../../../combat/battle/queries/words';
import { type Board, pieceOn, type UnitPiece } from '../../../referee/battle/board';
import type { Remark } from '../../../referee/camera/ledger';
import { whereIs } from '../../../referee/camera/parts';
import { type Countdown, countdownText } from '../../../referee/camera/purpose';
import { isRefusal } from '../../../vision/calibrate/calibration';
import { type Sighting, unmeasuredHill } from '../../../vision/reconstruct/sighting';
import { coverageOf } from '../../../vision/track/coverage';
import { Button } from '../../kit/button';
import type { IconName } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { Says } from '../../map/says';
import { useStore } from '../../store';
import { withFooting } from '../seeing';
import { type Session, session } from '../session';
import { putPiece } from '../taps';
import { watch } from './watch';

const REMARK_ICONS: Readonly<Record<Remark['tone'], IconName>> = { praise: 'star', warning: 'warning', news: 'wrench' };
/** Long enough for a child to come back to the phone and read it. */
const REMARK_MS: Readonly<Record<Remark['tone'], number>> = { praise: 6000, news: 6000, warning: 15_000 };

function CountdownCard({ countdown }: { readonly countdown: Countdown }): ReactElement {
  const { kind, move } = countdown;
  return (
    <div className={`card countdown ${kind}`} role="timer">
      <strong>
        <Says text={countdownText(countdown)} />
      </strong>
      {move && move.of > 1 && `move ${move.number} of ${move.of}`}
    </div>
  );
}

function HowHigh({ piece, seen }: { readonly piece: UnitPiece; readonly seen: Sighting }): ReactElement {
  const ask = (): void => withFooting(seen, (sure) => putPiece(piece, piece.at, sure));
  return (
    <Notice icon="hill" action={<Button onClick={ask}>How high?</Button>}>
      {capital(the(piece))} seems to be up on something.
    </Notice>
  );
}

function Said({ tone, text }: Remark): ReactElement {
  return (
    <Notice tone={tone === 'warning' ? 'problem' : 'hint'} icon={REMARK_ICONS[tone]}>
      <Says text={text} />
    </Notice>
  );
}

/** It hides toys, so it goes by itself. */
function Passing({ remark }: { readonly remark: Remark }): ReactElement {
  useEffect(() => {
    const timer = setTimeout(() => watch.set({ remark: null }), REMARK_MS[remark.tone]);
    return () => clearTimeout(timer);
  }, [remark]);
  return <Said {...remark} />;
}

/** The one thing most worth saying, or nothing, which leaves room for the reference's own questions. */
export function useWatchNotice(board: Board): ReactNode {
  const { report, countdown, remark, sought, handled } = useStore(watch);
  const { stage, game, sightings }: Session = useStore(session);
  const part = game?.battle.loose.find(({ id }) => id === sought);
  const [piece, seen] = [pieceOn(board, handled), handled && sightings[handled]];
  if (countdown) return <CountdownCard countdown={countdown} />;
  if (game && part) return <Said tone="news" text={whereIs(game.battle, part)} />;
  if (!report) return null;
  if (remark) return <Passing remark={remark} />;
  if (piece?.kind === 'unit' && seen && unmeasuredHill(seen)) return <HowHigh piece={piece} seen={seen} />;
  if (stage === 'muster' && !isRefusal(report.calibration) && coverageOf(report.calibration).higher)
    return <Notice icon="tilt">Higher, please! From down here the toys hide each other.</Notice>;
  return report.status === 'waiting' && <Notice icon="eye">Waiting for a clear view</Notice>;
}
