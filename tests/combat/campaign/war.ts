import { playOut } from '../../../src/combat/battle/commander/simulation';
import { openGame } from '../../../src/combat/battle/log';
import { createSetup } from '../../../src/combat/battle/setup/create-setup';
import { reportTelling } from '../../../src/combat/campaign/by-hand';
import { fileReport } from '../../../src/combat/campaign/filing';
import { reportBattle } from '../../../src/combat/campaign/report';
import { faceOf, rollScene } from '../../../src/combat/campaign/roll-up';
import { newRosterUnit } from '../../../src/combat/campaign/roster';
import { currentSeason, openSeason } from '../../../src/combat/campaign/season';
import { ROWS } from '../../../src/combat/campaign/sheets';
import { stageScene } from '../../../src/combat/campaign/staging';
import { Dice } from '../../../src/dice/generator';
import { accepted } from '../battle/table';

export const unit = (id, army = '', size = 'figure', more = {}) =>
  newRosterUnit({ id, name: id.toUpperCase(), army, size, addedAt: 0, ...more });

const army = (name, letter) => [
  ...[1, 2, 3, 4].map((number) => unit(`${letter}${number}`, name)),
  unit(`${letter}-tank`, name, 'vehicle'),
];

/** Enough to supply every row. */
export const TOY_BOX = [...army('Knights', 'k'), ...army('Robots', 'r')];

export const minute = (count) => new Date(Date.UTC(2030, 0, 1, 12, count)).toISOString();

/** Votes from the names of rows: `{ event: 'wind' }`. */
export const votesFor = (rows) =>
  Object.fromEntries(Object.entries(rows).map(([sheet, row]) => [sheet, [ROWS[sheet].indexOf(row) + 1]]));

export const rowOf = (scene, sheet) => ROWS[sheet][faceOf(scene, sheet) - 1];

export const opened = (draft) => accepted(openGame(createSetup(draft))).game;

/** The commander plays both sides. */
export function foughtLog(draft, seed) {
  const { log, battle } = opened(draft);
  const entries = [];
  playOut(battle, battle.armies[seed % 2].id, new Dice(seed), (events) => entries.push(events));
  return { ...log, entries };
}

/** A diary in memory, with a clock that gives each entry a minute. */
export class War {
  seasons = [];
  entries = [];

  constructor(roster = TOY_BOX, name = 'war') {
    this.roster = roster;
    this.name = name;
  }

  get now() {
    return minute(this.entries.length);
  }

  get season() {
    return currentSeason(this.seasons);
  }

  get world() {
    return { season: openSeason(this.seasons, this.now, this.name), roster: this.roster };
  }

  get nextId() {
    return `${this.name}-${this.entries.length + 1}`;
  }

  file(report, now = this.now) {
    const { season, entry } = fileReport(this.seasons, report, now);
    this.seasons = [...this.seasons.filter(({ id }) => id !== season.id), season];
    this.entries.push(entry);
    return entry;
  }

  /** Red and Blue with these units, by hand. */
  tell({ winner = 'red', red = ['k1'], blue = ['r1'], last = [], fell = [] } = {}, now = this.now) {
    const fighter = (id) => ({
      id,
      roster: id,
      name: id.toUpperCase(),
      size: 'figure',
      fate: last.includes(id) ? 'last' : fell.includes(id) ? 'fell' : 'stood',
    });
    const side = (army, name, ids) => ({
      army,
      name,
      won: winner === army,
      honored: false,
      fighters: ids.map(fighter),
    });
    const sides = [side('red', 'Red', red), side('blue', 'Blue', blue)];
    return this.file(
      reportTelling({ id: this.nextId, title: '', foughtOn: '2030-01-01', story: '', moment: '', sides }),
      now,
    );
  }

  roll(seed, rows = {}, more = {}) {
    return rollScene(this.world, { id: `scene-${seed}`, seed, votes: votesFor(rows), ...more });
  }

  stage(scene, more = {}) {
    return stageScene(scene, this.world, { lastSketch: this.entries.at(-1)?.sketch, ...more });
  }

  fight(scene) {
    const log = foughtLog({ ...this.stage(scene).draft, id: this.nextId }, scene.seed);
    return this.file(reportBattle(log, { scene, roster: this.roster }));
  }
}
