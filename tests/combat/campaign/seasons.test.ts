import { describe, expect, test } from 'vitest';
import { mergeEdited } from '../../../src/archive/edits';
import { bannersFor, campsOf } from '../../../src/combat/campaign/camps';
import { fightersOf, shownScraps, withoutScrap, withScrap } from '../../../src/combat/campaign/entry';
import { refileReport } from '../../../src/combat/campaign/filing';
import { recordOf } from '../../../src/combat/campaign/record';
import {
  adjustSeason,
  beginScene,
  begunScene,
  currentSeason,
  hasEnded,
  lastScene,
  nextPlace,
  openSeason,
  plannedScene,
  retiredIds,
  seasonSchema,
} from '../../../src/combat/campaign/season';
import { castOf, episodesOf, scoreLine } from '../../../src/combat/campaign/summary';
import { minute, TOY_BOX, unit, War } from './war';

const places = (war) => war.entries.map(({ place }) => place && `${place.episode}.${place.scene}`);
const told = (count, war = new War()) => {
  for (let index = 0; index < count; index++) war.tell();
  return war;
};
const campIds = ({ world: { season, roster } }) =>
  campsOf(bannersFor(season, roster), season, roster).map((camp) => camp.map(({ id }) => id).sort());

describe('R43 and U30: seasons of episodes of scenes', () => {
  test('three scenes make an episode and three episodes a season, and the next season continues the last', () => {
    const war = told(9);
    expect(hasEnded(war.season)).toBe(true);
    war.tell();
    expect(places(war).join(' ')).toBe('1.1 1.2 1.3 2.1 2.2 2.3 3.1 3.2 3.3 1.1');
    expect(war.season).toMatchObject({ number: 2, prologue: { id: 'war-9' } });
    expect(war.seasons.map(({ id }) => id).sort()).toEqual(war.seasons.map(({ id }) => id));
  });

  test('the lengths are adjustable, written scenes keep their numbers, and the next season inherits them', () => {
    const war = told(2);
    war.seasons = [adjustSeason(war.season, { scenesPerEpisode: 1, episodesPerSeason: 2 }, war.now)];
    told(3, war);
    expect(places(war).join(' ')).toBe('1.1 1.2 2.1 1.1 2.1');
    expect(hasEnded(adjustSeason(war.season, { episodesPerSeason: 5 }, war.now))).toBe(true);
  });

  test('a clock that is set back does not put a scene before the one it follows', () => {
    const war = told(2);
    const late = war.tell({}, minute(-500));
    expect([lastScene(war.season).id, late.at > war.entries[1].at]).toEqual([late.id, true]);
  });

  test('a duel is an interlude: it takes no scene, and begins no new season', () => {
    const war = told(9);
    const duel = war.file({ ...war.entries[0], id: 'duel', kind: 'duel', place: undefined });
    expect([duel.place, duel.season, war.seasons.length]).toEqual([undefined, war.seasons[0].id, 1]);
    expect(episodesOf(war.entries).map(({ entries }) => entries.length)).toEqual([3, 3, 4]);
  });

  test('a rolled scene lapses when another battle is written, but its own battle still finds it', () => {
    const war = told(1);
    const scene = war.roll(1);
    war.seasons = [beginScene({ ...war.season, plan: scene }, scene)];
    expect(plannedScene(war.season)).toEqual(scene);
    war.tell();
    expect([plannedScene(war.season), begunScene(war.seasons, scene.id)]).toEqual([undefined, scene]);
  });

  test('a battle that ends otherwise after an undo keeps its place and its scraps', () => {
    const war = told(1);
    const scrap = { id: 'note', at: minute(5), words: 'Wow' };
    const entry = withScrap(war.tell({ last: ['r1'] }), scrap);
    const other = new War().tell({ winner: 'blue', last: ['k1'] });
    const again = refileReport({ season: war.season, entry }, { ...other, id: entry.id });
    expect(again.entry).toMatchObject({ at: entry.at, place: entry.place, scraps: [scrap], retiree: 'k1' });
    expect([again.season.scenes.length, [...retiredIds(again.season)]]).toEqual([2, ['k1']]);
    expect(shownScraps(withoutScrap(entry, scrap))).toEqual([]);
  });
});

describe('R44: retirement and recruits', () => {
  test('the last casualty sits out until the season ends, and other casualties return (U30)', () => {
    const war = new War();
    war.tell({ blue: ['r1', 'r2'], fell: ['r1'], last: ['r2'] });
    expect(campIds(war)[1]).toEqual(['r-tank', 'r1', 'r3', 'r4']);
    told(7, war);
    expect([...retiredIds(war.season)]).toEqual(['r2']);
    war.tell({ last: ['r1'] });
    expect([retiredIds(war.season).size, campIds(war)[1].length]).toEqual([0, 5]);
  });

  test('a unit that is new to a season under way is a recruit, once', () => {
    const war = new War();
    const recruits = [['k1'], ['k1', 'k2'], ['k2']].map((red) =>
      fightersOf(war.tell({ red })).flatMap(({ id, recruit }) => (recruit ? id : [])),
    );
    expect(recruits).toEqual([[], ['k2'], []]);
  });

  test('toys in no army stay on their side, and a recruit joins the smaller one', () => {
    const war = new War(['a', 'b', 'c', 'new'].map((id) => unit(id)));
    war.tell({ winner: 'blue', red: ['a', 'b'], blue: ['c'] });
    expect(campIds(war)).toEqual([
      ['c', 'new'],
      ['a', 'b'],
    ]);
  });

  test('sides take the names of their armies, a third army stays at home, and a deleted unit too', () => {
    const war = new War([...TOY_BOX, unit('d1', 'Dinosaurs'), unit('gone', 'Knights', 'figure', { deletedAt: 1 })]);
    war.tell({ winner: 'blue' });
    expect(bannersFor(war.season, war.roster)).toEqual([
      { id: 'blue', name: 'Robots', army: 'Robots' },
      { id: 'red', name: 'Knights', army: 'Knights' },
    ]);
    expect(campIds(war).flat().length).toBe(TOY_BOX.length);
  });

  test('one army alone is shared between the sides', () => {
    const war = new War(['a', 'b', 'c', 'd'].map((id) => unit(id, 'Ours')));
    expect(campIds(war).map(({ length }) => length)).toEqual([2, 2]);
  });
});

describe('two phones', () => {
  const merged = (ours, theirs) => {
    const edited = (value, writer) => ({ value, edits: { scenes: { [writer]: 1 } } });
    return seasonSchema.parse(mergeEdited(edited(ours, 'a'), edited(theirs, 'b')).value);
  };
  const copyOf = (war) => Object.assign(new War(TOY_BOX, 'other'), { seasons: war.seasons, entries: [...war.entries] });

  test('that each fought the next scene keep both, both retirees, and go on alike', () => {
    const ours = told(1);
    const theirs = copyOf(ours);
    ours.tell({ last: ['r1'] }, minute(9));
    theirs.tell({ last: ['k1'] }, minute(7));
    for (const season of [merged(ours.season, theirs.season), merged(theirs.season, ours.season)]) {
      expect([lastScene(season).id, nextPlace(season)]).toEqual(['war-2', { episode: 1, scene: 3 }]);
      expect([...retiredIds(season)]).toEqual(['k1', 'r1']);
    }
  });

  test('give one sequel one id, and separate wars separate ids', () => {
    const ours = told(9);
    const theirs = copyOf(ours);
    expect(ours.tell().season).toBe(theirs.tell({}, minute(99)).season);
    expect(new War(TOY_BOX, 'stranger').tell().season).not.toBe(ours.entries[0].season);
  });

  test('a blank season on a new phone does not hide the war that it imports', () => {
    const { season } = told(2);
    expect(currentSeason([season, openSeason([], minute(900), 'new phone')])).toBe(season);
  });
});

test("a unit's record and the season's summary add up its entries", () => {
  const war = new War();
  war.tell();
  war.tell({ winner: null, red: ['k2'] });
  war.tell({ winner: 'blue', last: ['k1'] });
  const record = recordOf('k1', war.entries);
  expect(record).toMatchObject({ wins: 1, falls: 1 });
  expect(record.battles.map(({ result, retired }) => [result, retired])).toEqual([
    ['lost', true],
    ['won', false],
  ]);
  expect(scoreLine(war.season)).toBe('Red won 1 battle, Blue won 1 and there was a draw.');
  expect(castOf(war.entries).map(({ fighter, battles }) => `${fighter.id} ${battles}`)).toEqual([
    'r1 3',
    'k1 2',
    'k2 1',
  ]);
  war.fight(war.roll(1));
  expect(scoreLine(war.season)).toMatch(/^(Knights|Robots) won \d battles?, (Knights|Robots) won 1 and there/);
});
