// What size each toy is: the players' word, the roster's, or the camera's guess.
import * as z from 'zod/mini';
import { SIZES, type Size } from '../../combat/rules/tables';
import type { SeenToy } from '../../referee/battle/looks';
import type { UnitLook } from '../../vision/recognise/look';
import type { Known } from '../../vision/recognise/recognise';
import type { SceneObject } from '../../vision/track/objects/scene';
import { floor } from '../floor/floor';
import { localStore } from '../local-store';
import { Store } from '../store';

/** More than a toy box holds of toys that the camera gets wrong. */
const MOST_REMEMBERED = 60;

/** By the ids of the scene's objects. */
export const knownSizes = new Store<Readonly<Record<string, Size | undefined>>>({});
floor.onNewFloor(() => knownSizes.replace({}));

/** The players' word on toys that have no roster card, by their looks. */
const remembered = localStore(
  'sizes',
  z.object({
    toys: z.catch(
      z.array(
        z.object({
          size: z.enum(SIZES),
          look: z.object({
            version: z.int(),
            white: z.readonly(z.array(z.number())),
            values: z.readonly(z.array(z.number())),
          }),
        }),
      ),
      [],
    ),
  }),
);

const looks = new Map<string, UnitLook>();

/** The likeliest first, and a second where it is in doubt and has other bands. */
export function sizesOf({ id, sighting }: SceneObject, known: typeof knownSizes.state): Size[] {
  const { size, rivalSize } = sighting;
  return known[id] || !rivalSize ? [known[id] ?? size] : [size, rivalSize];
}

/** Takes the size of a toy that the players have named one for before, or that the roster knows. */
export async function recallSize(id: string, { look, body }: SeenToy): Promise<void> {
  if (!look) return;
  looks.set(id, look);
  const [{ recogniseAll }, { readUnits }] = await Promise.all([
    import('../../vision/recognise/recognise'),
    import('../war/units'),
  ]);
  const said = remembered.state.toys.map(({ size, look: own }) => ({ size, looks: [own] }));
  const roster = (await readUnits()).filter(({ deletedAt }) => deletedAt === undefined);
  const verdicts = [said, roster].flatMap((known: readonly (Known & { size: Size })[]) =>
    recogniseAll(known, [{ look, shape: body }]),
  );
  const size = verdicts.find(({ kind }) => kind === 'sure')?.likeliest[0].size;
  if (size && !knownSizes.state[id] && looks.get(id) === look) knownSizes.set({ [id]: size });
}

export async function overruleSize(id: string, size: Size): Promise<void> {
  knownSizes.set({ [id]: size });
  const look = looks.get(id);
  if (!look) return;
  const { recogniseAll } = await import('../../vision/recognise/recognise');
  const isAnother = (toy: { look: UnitLook }): boolean =>
    recogniseAll([{ looks: [toy.look] }], [{ look }])[0].kind !== 'sure';
  remembered.set({ toys: [{ size, look }, ...remembered.state.toys.filter(isAnother)].slice(0, MOST_REMEMBERED) });
}
