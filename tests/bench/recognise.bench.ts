import { loadSegmenter } from '../../src/cli/segmenters';
import { sum } from '../../src/geometry/statistics';
import { CAST_SIZE, outcomesOf, pictureOf, rosterOf, unmeasured } from '../support/recognising';

const CASTS = 12;
const TAKES = 3;

/** Of all the toys on the floor, the percentage for which `counts` holds. One that gave no outline counts against. */
function percent(battles, counts) {
  const hits = battles.map((outcomes) => new Set(outcomes.filter(counts).map(({ id }) => id)).size);
  return (100 * sum(hits)) / (CAST_SIZE * battles.length);
}

const right = ({ isRight }) => isRight;
const rightAndSure = ({ isRight, isSure }) => isRight && isSure;
const wrongAndSure = ({ isRight, isSure }) => !isRight && isSure;

export default async function () {
  const segmenter = await loadSegmenter();
  const pictures = [];
  for (let index = 0; index < CASTS * TAKES; index++)
    pictures.push(await pictureOf(segmenter, Math.floor(index / TAKES), index % TAKES));
  const pairs = pictures.flatMap((first) => pictures.filter((other) => other !== first).map((other) => [first, other]));
  const same = pairs.filter(([first, second]) => first.cast === second.cast);
  const others = pairs.filter(([first, second]) => first.cast !== second.cast);
  const meet = (met, roster, toys) => met.map(([first, second]) => outcomesOf(roster(rosterOf(first)), second[toys]));
  const whole = (roster) => roster;
  const outlined = meet(same, whole, 'tapped');
  const found = meet(same, whole, 'found');
  const gallery = meet(same, unmeasured, 'tapped');
  const half = meet(same, (roster) => roster.filter((_, index) => index % 2), 'tapped');
  const figures = (name, battles, target = {}) => [
    { figure: `${name}: first name right, %`, value: percent(battles, right), ...target },
    { figure: '  right with no question, %', value: percent(battles, rightAndSure) },
    { figure: '  wrong and sure, %', value: percent(battles, wrongAndSure), atMost: 2 },
  ];
  return [
    ...figures('each toy outlined', outlined, { atLeast: 90, note: `${CAST_SIZE * same.length} meetings` }),
    ...figures('found with no tap', found, { atLeast: 93 }),
    ...figures('roster with no reference', gallery),
    { figure: 'half are strangers: wrong and sure, %', value: percent(half, wrongAndSure), atMost: 2 },
    { figure: 'all are strangers: wrong and sure, %', value: percent(meet(others, whole, 'tapped'), wrongAndSure) },
  ];
}
