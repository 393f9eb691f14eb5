// Recognition scored on casts of twelve, photographed once and met again from a new side, in other light, on another floor.
import { castOf, castScene } from '../../fixtures/cast';
import type { Scene } from '../../fixtures/scene';
import { maxBy } from '../../src/geometry/statistics';
import { withLook } from '../../src/referee/battle/looks';
import { recogniseAll } from '../../src/vision/recognise/recognise';
import { findThings } from '../../src/vision/reconstruct/find';
import { sightTap } from '../../src/vision/reconstruct/sight-tap';
import { maskIoU } from '../vision/segment/outline-truth';
import { lookAt } from './accuracy';

export const CAST_SIZE = 12;
/** The method was tuned on casts 1,000 to 1,017. */
const FIRST_CAST = 800_000;
/** A find that overlaps no toy this much is nobody. */
const LEAST_OVERLAP = 0.1;

function ownerOf(scene: Scene, { outline }) {
  const best = maxBy(scene.objects, (truth) => maskIoU(scene, truth, outline));
  return maskIoU(scene, best, outline) >= LEAST_OVERLAP ? best.id : 0;
}

/** One picture of a cast, through the real calibration and segmenter: each toy tapped, and whatever is found with no tap. */
export async function pictureOf(segmenter, cast: number, take: number) {
  const scene = castScene(castOf(FIRST_CAST + cast, CAST_SIZE, true), FIRST_CAST + 100 * cast + 10 * take);
  const look = lookAt(segmenter, scene);
  const toyOf = (seen, id) => ({ id: `${cast}/${id}`, look: withLook(look, seen).look, shape: seen.body });
  const taps = [];
  for (const { id, tap } of scene.objects) taps.push({ id, seen: await sightTap(look, tap) });
  const finds = (await findThings(look)).filter(({ kind }) => kind !== 'part');
  return {
    cast,
    tapped: taps.flatMap(({ id, seen }) => (seen.outline ? [toyOf(seen, id)] : [])),
    found: finds.map((seen) => toyOf(seen, ownerOf(scene, seen))),
  };
}

export const rosterOf = ({ tapped }) => tapped.map(({ id, look, shape }) => ({ id, looks: [look], shape }));

/** A roster from photos with no reference in them has neither a light nor sizes. */
export const unmeasured = (roster) => roster.map(({ id, looks }) => ({ id, looks: [{ ...looks[0], white: [] }] }));

/** What became of each toy on the floor. */
export const outcomesOf = (roster, toys) =>
  recogniseAll(roster, toys).map(({ kind, likeliest }, index) => ({
    id: toys[index].id,
    isKnown: roster.some(({ id }) => id === toys[index].id),
    isSure: kind === 'sure',
    isRight: likeliest[0]?.id === toys[index].id,
  }));
