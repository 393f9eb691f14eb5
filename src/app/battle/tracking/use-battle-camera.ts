import { useEffect } from 'react';
import { nextOrder, type Order } from '../../../combat/battle/commander/planner';
import type { Battle, Happening } from '../../../combat/battle/state';
import { cm } from '../../../geometry/units';
import { standingPieces } from '../../../referee/battle/board';
import { hitEvents } from '../../../referee/battle/hits';
import { planOf } from '../../../referee/battle/plan';
import { NO_LINK, type Situation } from '../../../referee/camera/link';
import { hasShedPart } from '../../../referee/camera/parts';
import { propose } from '../../../referee/camera/propose';
import { countdownOf, countdownText } from '../../../referee/camera/purpose';
import { EMPTY_SCENE, objectLabelled } from '../../../vision/track/objects/scene';
import { floor } from '../../floor/floor';
import { useFollowing } from '../../floor/measuring-toys';
import { scene } from '../../floor/scene-store';
import { settings } from '../../settings';
import { useStore } from '../../store';
import { act, correctQuietly } from '../acts';
import { boardOf, session } from '../session';
import { speak } from '../speech';
import { photographAction } from './action-photos';
import { keepAwake } from './keep-awake';
import { portrayParts } from './part-portraits';
import { NOTHING_SAID, questionDue, watch } from './watch';

/** About as long as "twenty centimetres left" takes to say. */
const SPEAK_EVERY_MS = 1600;

const orders = new WeakMap<Battle, Order | null>();

function situationNow(): Situation {
  const { stage, game, chosen } = session.state;
  const battle = stage === 'fight' ? game?.battle : undefined;
  if (battle && !orders.has(battle)) orders.set(battle, nextOrder(battle));
  const order = (battle && orders.get(battle)) ?? null;
  return {
    board: boardOf(session.state),
    game: stage === 'muster' ? null : game,
    isFighting: stage === 'fight',
    chosen,
    order,
  };
}

/** A part that comes off the toy that is aimed at says "Hit" for the players. */
function takeSeenHit(): void {
  const { game, aim, stage } = session.state;
  if (stage !== 'fight' || !game || typeof aim?.target !== 'string' || !hasShedPart(scene.state, aim.target)) return;
  const outcome = planOf(game.battle, aim, cm(0))?.outcome;
  if (outcome?.band && !outcome.problem && !outcome.bounce) act(hitEvents(game.battle, outcome));
}

/** Plays what the scene proposes. An old scene is taken again, since the battle may have come to need it. */
function takeScene(): void {
  takeSeenHit();
  const situation = situationNow();
  const { move, places, commands, remarks, handled, link } = propose(situation, scene.state, watch.state.link);
  scene.command(...commands);
  if (move) session.set({ game: move.before });
  if (move) act(move.events);
  for (const place of places) correctQuietly(place);
  const text = remarks.map((remark) => remark.text).join(' ');
  const remark = remarks.length > 0 && {
    tone: (remarks.find(({ tone }) => tone === 'warning') ?? remarks[0]).tone,
    text,
  };
  // A toy that was carried out of sight has a last place in the hand, but no countdown once the hand has gone.
  const countdowns = standingPieces(situation.board).map((piece) => {
    const at = floor.state.following === 'waiting' && objectLabelled(scene.state, piece.id)?.carriedTo;
    return at ? countdownOf(situation, link, piece, at) : null;
  });
  watch.set({
    link,
    countdown: countdowns.find(Boolean) ?? null,
    ...(handled && { handled, remark: null }),
    ...(remark && { remark }),
  });
  if (remark) speak(text);
  const { chores } = session.state;
  const isDone = ({ kind, unit = '', part = '' }: Happening): boolean =>
    kind === 'slid'
      ? link.agreed[unit] !== undefined && !link.due[unit]
      : objectLabelled(scene.state, part) !== undefined;
  if (chores.length > 0 && chores.every(isDone)) session.set({ chores: [] });
}

function followToys(): () => void {
  let last = { scene: EMPTY_SCENE, session: session.state, following: floor.state.following };
  let spoken = { text: '', atMs: 0, question: '' };
  const hear = (): void => {
    const { following } = floor.state;
    const isOld = last.scene === scene.state && last.session === session.state && last.following === following;
    // A paused battle is put back by its own marks.
    if (isOld || (following !== 'watching' && following !== 'waiting') || session.state.stage === 'resume') return;
    takeScene();
    last = { scene: scene.state, session: session.state, following };
    // The players are looking at their toys, and not at the phone.
    const { countdown } = watch.state;
    const [text, atMs] = [countdown ? countdownText(countdown) : spoken.text, performance.now()];
    if (text !== spoken.text && atMs - spoken.atMs >= SPEAK_EVERY_MS) {
      spoken = { ...spoken, text, atMs };
      speak(text);
    }
    const question = questionDue(session.state, scene.state)?.id ?? spoken.question;
    if (question !== spoken.question) speak('Who is in the ring?');
    spoken = { ...spoken, question };
  };
  let entries = session.state.game?.log.entries.length;
  const stops = [
    floor.subscribe(hear),
    session.subscribe(() => {
      // What was said of one action is stale at the next.
      if (session.state.game?.log.entries.length !== entries) watch.set(NOTHING_SAID);
      entries = session.state.game?.log.entries.length;
      // Once the tap has been dealt with, and before it is drawn.
      queueMicrotask(hear);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    watch.set({ ...NOTHING_SAID, link: NO_LINK });
  };
}

floor.onNewFloor(() => watch.set({ ...NOTHING_SAID, link: NO_LINK }));

/** While a battle is on the screen, the screen stays awake, and the live camera follows the toys. */
export function useBattleCamera(): void {
  const { battleCamera, tapsOnly } = useStore(settings);
  const follows = battleCamera && !tapsOnly;
  useEffect(() => keepAwake(follows), [follows]);
  useFollowing(follows);
  useEffect(() => (follows ? followToys() : undefined), [follows]);
  useEffect(() => (follows ? photographAction() : undefined), [follows]);
  useEffect(() => (follows ? portrayParts() : undefined), [follows]);
}
