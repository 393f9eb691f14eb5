import { changeActivation, tell } from '../draft';
import type { EventOf } from '../events';
import { the } from '../queries/words';
import { refuse } from '../refusal';
import type { Draft } from '../state';
import { CHAOS_HEADINGS, ORDERS, type OrderKind } from '../tables';
import { activate, openTurn } from '../turns/activation';

// The commander's rolls and the players' objections are events, so that its plans survive a reload.

const CRIES: Readonly<Record<OrderKind, string>> = {
  charge: 'Charge!',
  objective: 'The mission comes first!',
  recover: 'Fall back and mend!',
  reposition: 'Find a better spot!',
  support: 'Stick together!',
  chaos: 'Chaos!',
};

export function order(draft: Draft, event: EventOf<'order'>): void {
  const { unit, active } = activate(draft, event);
  if (active.command) refuse('notNow', `${the(unit)} has its order already.`);
  const kind = ORDERS[event.face - 1];
  if (kind === 'chaos' && event.headingFace === undefined) refuse('wrongRoll', 'Roll again to see which way it runs.');
  const heading = kind === 'chaos' && event.headingFace ? CHAOS_HEADINGS[event.headingFace - 1] : undefined;
  changeActivation(draft, { command: { order: kind, heading, barredSpots: [], barredTargets: [], objections: 0 } });
  const text = `The commander calls to ${the(unit)}: "${CRIES[kind]}"`;
  tell(draft, 'order', text, { unit: unit.id, roll: { face: event.face } });
}

export function objection(draft: Draft, { spot, target }: EventOf<'objection'>): void {
  const command = openTurn(draft).active?.command ?? refuse('notNow', 'The commander has given no order.');
  changeActivation(draft, {
    command: {
      ...command,
      barredSpots: spot ? [...command.barredSpots, spot] : command.barredSpots,
      barredTargets: target === undefined ? command.barredTargets : [...command.barredTargets, target],
      objections: command.objections + 1,
    },
  });
  tell(draft, 'order', 'The commander thinks again.');
}
