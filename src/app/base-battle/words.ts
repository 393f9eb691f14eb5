import type { Opponent } from '../../base-battle/duel';
import type { Lesson } from '../../base-battle/outlook';
import type { DuelHappening } from '../../base-battle/rules/happening';
import type { DuelRefusal } from '../../base-battle/rules/refusal';
import type { DuelEnding, Effect } from '../../base-battle/rules/table';
import type { BoardNode } from '../../base-battle/terrain/board';
import { opponentOf, type Player, TRICKSTER, type Troop } from '../../base-battle/troops';
import { counted } from '../../text/words';

interface Blurb {
  readonly name: string;
  readonly text: string;
}

/** By strength. */
export const TROOP_WORDS: readonly Blurb[] = [
  { name: 'Trickster', text: 'Covers any enemy. Any enemy covers it.' },
  { name: 'Scout', text: 'Draw two troops.' },
  { name: 'Sergeant', text: 'Place one more troop.' },
  { name: 'Bruiser', text: 'Knock out an enemy next door.' },
  { name: 'Parachutist', text: 'Lands on a base with no path to it.' },
  { name: 'Saboteur', text: 'Knock a troop off the enemy’s rack.' },
  { name: 'Courier', text: 'Draw one troop.' },
  { name: 'Giant', text: 'No trick, but the strongest of all.' },
];

export const PLACE_WORDS: Readonly<Record<BoardNode['kind'], Blurb>> = {
  headquarters: { name: 'Headquarters', text: 'An enemy who gets a troop here wins at once.' },
  plain: { name: 'Base', text: 'The troop on top holds it.' },
  depot: { name: 'Depot', text: 'Place here to draw one troop.' },
  recall: { name: 'Recall', text: 'Place here to take back one of your troops from another base.' },
  workshop: { name: 'Workshop', text: 'Place here to get back a troop that was knocked out.' },
  spring: { name: 'Spring', text: 'Place here to bounce an enemy next door one base along.' },
  gate: { name: 'Gate', text: 'Only the numbers on its sign may be placed here.' },
  quiet: { name: 'Quiet zone', text: 'Troops do no tricks here, and cannot parachute in.' },
};

export const OPPONENT_WORDS: Readonly<Record<Opponent, Blurb>> = {
  person: { name: 'A friend', text: 'Pass the phone' },
  random: { name: 'Wobbles', text: 'Easy' },
  greedy: { name: 'Gobbles', text: 'Tricky' },
  search: { name: 'Professor', text: 'Hard' },
};

export const COLOUR_NAMES = ['Blue', 'Red'] as const;

/** By player. */
export type Names = readonly [string, string];
export const namesFor = (opponent: Opponent): Names =>
  opponent === 'person' ? COLOUR_NAMES : [COLOUR_NAMES[0], OPPONENT_WORDS[opponent].name];

export const strengthSign = (troop: Troop): string => (troop === TRICKSTER ? '★' : `${troop}`);
export const troopLabel = (troop: Troop): string =>
  `${TROOP_WORDS[troop].name} ${troop === TRICKSTER ? 'joker' : troop}`;
export const REFUSALS: Readonly<Record<DuelRefusal, string>> = {
  'game-over': 'The game is over.',
  'not-now': 'Finish this step first.',
  'no-passing': 'You must draw or place a troop.',
  'rack-full': 'Your rack is full. Place a troop.',
  'reserve-empty': 'There are no troops left to draw.',
  'not-in-rack': 'That troop is not on your rack.',
  'no-such-place': 'There is no base there.',
  'own-headquarters': 'That is your own headquarters. Head for the other colour!',
  'gate-shut': 'This gate only lets in the numbers on its sign.',
  'not-connected': 'Too far! You need a chain of your troops from your headquarters.',
  'no-parachute-on-headquarters': 'Even a Parachutist needs a chain of troops to a headquarters.',
  'no-parachute-in-quiet': 'No parachutes in a quiet zone. You need a chain of troops.',
  'too-weak': 'You need a bigger number to cover that troop.',
  'bad-target': 'Tap one that glows.',
};

export const LESSONS: Readonly<Record<Lesson, string>> = {
  capture: 'Put any troop on the enemy’s headquarters to win!',
  defend: 'Look out! An enemy chain reaches your headquarters. Break it!',
  draw: 'Nothing to place. Draw more troops!',
  start: 'Tap one of your troops, then a glowing base.',
  'last-base': 'One more base round a medal, and it is yours!',
  'cut-off': 'Pale troops are cut off. Mend your chain to build on them.',
  cover: 'A bigger number can cover an enemy.',
  spread: 'Make a chain towards the enemy, or surround a medal.',
};

/** What each effect asks, and the word on its button if it has nothing to aim. */
export const OFFERS: Readonly<Record<Effect, { readonly text: string; readonly accept?: string }>> = {
  scout: { text: 'Your Scout finds two more troops!', accept: 'Draw' },
  courier: { text: 'Your Courier brings one more troop!', accept: 'Draw' },
  depot: { text: 'The Depot has a troop for you!', accept: 'Draw' },
  saboteur: { text: 'Knock a troop off the enemy’s rack?', accept: 'Yes!' },
  sergeant: { text: 'Sergeant’s orders: place one more troop!' },
  bruiser: { text: 'Tap a glowing enemy to knock it out.' },
  recall: { text: 'Tap a glowing troop to take it back.' },
  workshop: { text: 'Tap a troop below to mend it.' },
  spring: { text: 'Tap a glowing enemy to bounce it.' },
};

function happeningText(happening: DuelHappening): string {
  const troop = 'troop' in happening ? TROOP_WORDS[happening.troop].name : '';
  switch (happening.kind) {
    case 'drew':
      return `drew ${counted(happening.count, 'troop')}`;
    case 'placed':
      return `placed a ${troop}`;
    case 'struck':
      return `knocked out a ${troop}`;
    case 'sabotaged':
      return `knocked a ${troop} off the rack`;
    case 'recalled':
      return `took back a ${troop}`;
    case 'repaired':
      return `mended a ${troop}`;
    case 'sprang':
      return `bounced a ${troop}`;
    case 'won':
      return `won ${counted(happening.medals, 'medal')}`;
  }
}

/** "Red placed a Scout, drew 2 troops." */
export const turnText = (turn: readonly DuelHappening[], names: Names): string =>
  turn
    .map((happening, index) => {
      const subject = turn[index - 1]?.player === happening.player ? '' : `${names[happening.player]} `;
      return `${subject}${happeningText(happening)}${turn[index + 1]?.player === happening.player ? ',' : '.'}`;
    })
    .join(' ');

export function endingText(ending: DuelEnding, winner: Player, names: Names, isTied: boolean): string {
  const [victor, loser] = [names[winner], names[opponentOf(winner)]];
  switch (ending) {
    case 'headquarters':
      return `${victor} took the headquarters.`;
    case 'medals':
      return `${victor} won enough medals.`;
    case 'stuck':
      return isTied
        ? `${loser} cannot move, and the medals are level.`
        : `No move is left, and ${victor} has more medals.`;
    case 'repetition':
      return isTied
        ? `${loser} made the same position a third time, and the medals are level.`
        : `The same position came up three times, and ${victor} has more medals.`;
  }
}
