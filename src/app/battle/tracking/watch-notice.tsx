// What the tracker has to say, over the camera's picture.
import { type ReactElement, type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { capital, the } from '../../../combat/battle/queries/words';
import { type Board, type Piece, pieceOn, standingPieces, type UnitPiece } from '../../../referee/battle/board';
import type { Remark } from '../../../referee/camera/link';
import { whereIs } from '../../../referee/camera/parts';
import { type Countdown, countdownText } from '../../../referee/camera/purpose';
import { dueUnits, reminderOf } from '../../../referee/camera/units';
import { type Sighting, unmeasuredHill } from '../../../vision/reconstruct/sighting';
import { coverageOf } from '../../../vision/track/coverage';
import { objectLabelled } from '../../../vision/track/objects/scene';
import { floor } from '../../floor/floor';
import { scene } from '../../floor/scene-store';
import { Button } from '../../kit/button';
import type { IconName } from '../../kit/icon';
import { Notice } from '../../kit/notice';
import { Says } from '../../map/says';
import { useStore } from '../../store';
import { withFooting } from '../seeing';
import { session } from '../session';
import { putPiece } from '../taps';
import { questionDue, watch } from './watch';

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
  const { countdown, remark, sought, handled, link } = useStore(watch);
  const { stage, game, aim } = useStore(session);
  const things = useStore(scene);
  const following = useSyncExternalStore(floor.subscribe, () => floor.state.following);
  const isTooLow = useSyncExternalStore(
    floor.subscribe,
    () => stage === 'muster' && floor.state.calibration !== null && coverageOf(floor.state.calibration).higher,
  );
  const part = game?.battle.loose.find(({ id }) => id === sought);
  const [piece, seen] = [pieceOn(board, handled), handled && objectLabelled(things, handled)?.sighting];
  const isAimed = ({ id }: Piece): boolean => id === aim?.unit || id === aim?.target;
  const unslid = dueUnits(board, link).find((each) => isAimed(each.piece));
  const gone = standingPieces(board).find(({ id }) => objectLabelled(things, id)?.visibility === 'gone');
  if (countdown) return <CountdownCard countdown={countdown} />;
  if (game && part) return <Said tone="news" text={whereIs(game.battle, part)} />;
  if (!following) return null;
  if (unslid) return <Said tone="warning" text={reminderOf(unslid.piece, unslid.due)} />;
  if (remark) return <Passing remark={remark} />;
  if (piece?.kind === 'unit' && seen && unmeasuredHill(seen)) return <HowHigh piece={piece} seen={seen} />;
  if (isTooLow) return <Notice icon="tilt">Higher, please! From down here the toys hide each other.</Notice>;
  if (following === 'waiting') return <Notice icon="eye">Waiting for a clear view</Notice>;
  return (
    gone &&
    !questionDue(session.state, things) && <Notice icon="eye">I cannot see {the(gone)}. Tap it where it stands.</Notice>
  );
}
