// What is worth a photograph, and which piece of the picture shows it.

import type { Game } from '../../combat/battle/log';
import { isOnField, unitOf } from '../../combat/battle/queries/lookup';
import type { Battle, Happening } from '../../combat/battle/state';
import { type Camera, isInView, project } from '../../geometry/camera';
import { boxAround } from '../../geometry/polygon';
import { clamp } from '../../geometry/statistics';
import type { Box, TablePoint } from '../../geometry/units';
import { bodyHull } from '../../vision/reconstruct/projection';

export interface Action {
  /** How many of the log's entries had been played. */
  readonly step: number;
  readonly words: string;
  readonly isVictory: boolean;
  /** The units in it, and the places that it sent things to. */
  readonly units: readonly string[];
  readonly places: readonly TablePoint[];
}

/** The grandest first. */
const WORTH_A_PHOTO: readonly Happening['kind'][] = ['over', 'destroyed', 'crippled', 'partLost'];

export function actionOf({ battle, log, happenings }: Game): Action | null {
  const [best] = WORTH_A_PHOTO.flatMap((kind) => happenings.find((each) => each.kind === kind) ?? []);
  if (!best) return null;
  const isVictory = best.kind === 'over';
  const attacker = log.entries.flat().findLast((event) => event.type === 'attack')?.unit;
  const struck = happenings.filter(({ kind }) => kind === 'slid' || WORTH_A_PHOTO.includes(kind));
  return {
    step: log.entries.length,
    words: best.text.split(/(?<=[.!]) /)[isVictory ? 1 : 0] ?? best.text,
    isVictory,
    units: isVictory
      ? battle.units.filter(isOnField).map(({ id }) => id)
      : [attacker, ...struck.map(({ unit }) => unit)].flatMap((id) => id ?? []),
    places: struck.flatMap(({ to }) => to ?? []),
  };
}

/** The crop is this many times as large as the action, no narrower than this share of the picture, and this shape. */
const ROOM = 1.5;
const LEAST_WIDTH_SHARE = 0.25;
const WIDENESS = 4 / 3;

/** A box inside the picture round as much of the action as is in view. Null if none of it is. */
export function cropFor(camera: Camera, battle: Battle, { units, places }: Action): Box | null {
  const pixels = [
    ...units.flatMap((id) => bodyHull(camera, unitOf(battle, id).body)),
    ...places.flatMap((place) => project(camera, place) ?? []),
  ].filter((pixel) => isInView(camera, pixel));
  if (pixels.length === 0) return null;
  const [left, top, right, bottom] = boxAround(pixels);
  const wanted = Math.max(ROOM * (right - left), ROOM * WIDENESS * (bottom - top), LEAST_WIDTH_SHARE * camera.width);
  const [width, height] = [Math.min(wanted, camera.width), Math.min(wanted / WIDENESS, camera.height)];
  const x = clamp((left + right - width) / 2, 0, camera.width - width);
  const y = clamp((top + bottom - height) / 2, 0, camera.height - height);
  return [x, y, x + width, y + height];
}
