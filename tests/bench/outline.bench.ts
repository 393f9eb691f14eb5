import { loadOutliner } from '../../src/cli/weights';
import { mean } from '../../src/geometry/statistics';
import { findThings } from '../../src/referee/measure/find';
import { sightTap } from '../../src/referee/measure/sight-tap';
import { startOpenCv } from '../../src/vision/runtime/opencv';
import { heldOutScene, lookAt } from '../support/accuracy';
import { grabCut } from './baselines';
import { cpuMs } from './timing';

const SCENES = 4;

export default async function () {
  const [cv, outliner] = [await startOpenCv(), await loadOutliner()];
  // The first scene only pays for compiling.
  const [, ...rows] = Array.from({ length: 1 + SCENES }, (_, index) => {
    const scene = heldOutScene(index, 1920);
    const look = lookAt(cv, outliner, scene);
    const units = scene.objects.filter(({ kind }) => kind === 'unit');
    const eachTap = (work) => mean(units.map(({ tap }) => cpuMs(() => work(tap))));
    return {
      grabCut: eachTap((tap) => grabCut(cv, scene.picture, tap)),
      outline: eachTap((tap) => outliner.outline(scene.picture, tap)),
      sighting: eachTap((tap) => sightTap(look, tap)),
      find: cpuMs(() => findThings(look)),
    };
  });
  const ms = (stage) => mean(rows.map((row) => row[stage]));
  const overGrabCut = (stage) => ({
    value: ms(stage) / ms('grabCut'),
    note: `${ms(stage).toFixed(0)} ms over ${ms('grabCut').toFixed(0)} ms`,
  });
  return [
    { figure: "a tap's outline, over three GrabCut iterations", ...overGrabCut('outline'), atMost: 1 },
    { figure: 'the same with its body and its hill', ...overGrabCut('sighting') },
    { figure: 'finding everything, over three GrabCut iterations', ...overGrabCut('find'), atMost: 10 },
  ];
}
