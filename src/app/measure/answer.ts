// From the picks to what the card and the floor show.

import type { Size } from '../../combat/rules/tables';
import { type Body, gapBetween } from '../../geometry/body';
import { type Sight, sightOf } from '../../geometry/sight-line';
import { type Cm, cm, flatten, type TablePoint } from '../../geometry/units';
import { distance2 } from '../../geometry/vector';
import {
  callFetch,
  callMove,
  type Knockback,
  type MoveCall,
  moveLengthOf,
  type ReachCall,
} from '../../referee/measure/answers';
import { type Reading, readGap } from '../../vision/reconstruct/gap-reading';
import { moveSighting, pointAt, type Sighting } from '../../vision/reconstruct/sighting';
import { placeOf, type SceneObject } from '../../vision/track/objects/scene';
import type { Settings } from '../settings';
import { questionOf, type Shot, whereNow } from './shot';
import { type Verdict, verdictOn } from './verdict';

export interface MeasureTerms extends Pick<Settings, 'scope' | 'micro' | 'pace'> {
  readonly sizesOf: (toy: SceneObject) => readonly Size[];
  readonly isPhoto: boolean;
  readonly terrain: readonly Body[];
}

export interface SizedVerdict extends Verdict {
  readonly size: Size;
}

export type Answer =
  | { readonly kind: 'none' }
  /** With a second verdict where the shooter's size is in doubt, and changes the roll. */
  | { readonly kind: 'shot'; readonly verdicts: readonly SizedVerdict[]; readonly sight: Sight }
  | {
      readonly kind: 'hit';
      readonly knockback: Knockback;
      readonly blast: Body;
      readonly toGoCm: number;
      readonly caught: readonly SceneObject[];
    }
  | ({
      readonly kind: 'move' | 'carry';
      readonly path: readonly TablePoint[];
      readonly moveCm: Cm;
      readonly ghost: Sighting | null;
    } & MoveCall)
  | ({ readonly kind: 'fetch'; readonly reading: Reading } & ReachCall);

const NO_ANSWER: Answer = { kind: 'none' };

function shotAnswer(shooter: SceneObject, target: SceneObject, { sizesOf, terrain, ...terms }: MeasureTerms): Answer {
  const titanTarget = target.kind !== 'point' && sizesOf(target)[0] === 'titan';
  const [first, second] = sizesOf(shooter).map((size) => ({
    size,
    ...verdictOn(shooter, target, { ...terms, size, titanTarget }),
  }));
  const others = terrain.filter((body) => body !== target.sighting.body && body !== shooter.sighting.body);
  return {
    kind: 'shot',
    verdicts: second && second.call.step !== first.call.step ? [first, second] : [first],
    sight:
      shooter.kind === 'point' || target.kind === 'point'
        ? 'clear'
        : sightOf(shooter.sighting.body, target.sighting.body, others),
  };
}

/** A move runs from centre to centre, and a centre is half as doubtful as the edge that hides from the camera. */
function moveAnswer({ shooter, target, origin, bends }: Shot & { shooter: SceneObject }, terms: MeasureTerms): Answer {
  const moveCm = moveLengthOf(terms.sizesOf(shooter)[0], terms.pace, terms.micro);
  const path = target ? [placeOf(shooter), ...bends, placeOf(target)] : [origin ?? placeOf(shooter), whereNow(shooter)];
  const end = target?.sighting ?? pointAt(shooter.sighting.estimate, flatten(path[0]), cm(path[0].z));
  const call = callMove(path, readGap(shooter.sighting, end).plusMinusCm / 2, moveCm);
  const ghost = target ? moveSighting(shooter.sighting, placeOf(target)) : null;
  return {
    kind: target ? 'move' : 'carry',
    path,
    moveCm,
    ghost: ghost && { ...ghost, body: { ...ghost.body, baseCm: cm(path[path.length - 1].z) } },
    ...call,
  };
}

export function answerTo(shot: Shot, terms: MeasureTerms): Answer {
  const { shooter, target, hit, bystanders } = shot;
  const question = questionOf(shot);
  if (!shooter || question === 'none') return NO_ANSWER;
  if (question === 'move' || question === 'carry') return moveAnswer({ ...shot, shooter }, terms);
  if (!target) return NO_ANSWER;
  if (hit && hit !== 'asking') {
    const caught = [shooter, ...bystanders].filter(
      ({ kind, sighting }) =>
        kind === 'unit' && hit.blastCm > 0 && gapBetween(hit.blast, sighting.body).lengthCm <= hit.blastCm,
    );
    return { kind: 'hit', knockback: hit, blast: hit.blast, toGoCm: distance2(whereNow(target), hit.slideTo), caught };
  }
  if (question === 'shot') return shotAnswer(shooter, target, terms);
  const [size] = terms.sizesOf(shooter);
  const { reading } = verdictOn(shooter, target, { ...terms, size });
  return { kind: 'fetch', reading, ...callFetch(reading, size, terms.micro) };
}
