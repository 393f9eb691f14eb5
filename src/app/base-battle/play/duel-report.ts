import type { DuelResult } from '../../../base-battle/duel';
import { COLOURS, type Player } from '../../../base-battle/troops';
import type { Report } from '../../../combat/campaign/entry';
import { isolated } from '../../../combat/campaign/words';
import { counted } from '../../../text/words';
import { endingText, namesFor } from '../words';

export function reportDuel({ id, terrain, opponent, winner, ending, medals, turns }: DuelResult): Report {
  const names = namesFor(opponent);
  const story = [
    `${names[0]} and ${names[1]} played Base battle on ${isolated(terrain)}, for ${counted(turns, 'turn')}.`,
    endingText(ending, COLOURS.indexOf(winner) as Player, names, medals.blue === medals.red),
    `${names[0]} ended with ${counted(medals.blue, 'medal')}, and ${names[1]} with ${medals.red}.`,
  ];
  return {
    id,
    kind: 'duel',
    title: `Base battle: ${isolated(terrain)}`,
    sides: COLOURS.map((army, player) => ({ army, name: names[player], won: army === winner, fighters: [] })),
    story,
    honors: [],
    moments: [],
    scraps: [],
  };
}
