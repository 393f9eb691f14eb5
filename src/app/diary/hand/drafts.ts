// A half-filled form outlives a reload here. It is no part of the diary until it is written.
import { z } from 'zod';
import { ENTRIES } from '../../../archive/shelves';
import { reportTelling, type Telling, tellingSchema } from '../../../combat/campaign/by-hand';
import type { StoryScene } from '../../../combat/campaign/scene';
import { writeReport } from '../../../storage/diary-changes';
import type { Keeper } from '../../../storage/keeper';
import { localStore } from '../../local-store';
import type { Store } from '../../store';

const draftSchema = z.union([tellingSchema, z.object({})]);
type HandDraft = Telling | Record<string, never>;

const plainDraft = localStore<HandDraft>('telling', draftSchema);
const sceneDraft = localStore<HandDraft>('scene-telling', draftSchema);

/** The rolled scene has a form of its own, so that starting one form never wipes the other. */
const draftFor = (scene: StoryScene | undefined): Store<HandDraft> => (scene ? sceneDraft : plainDraft);

export const keepDraft = (telling: Telling): void => draftFor(telling.scene).replace(telling);

/**
 * A scene's draft may be of an earlier roll. Null if there is none, or if it is in the diary by now, where writing it
 * again would change nothing.
 */
export async function readDraft(keeper: Keeper, scene: StoryScene | undefined): Promise<Telling | null> {
  const { data: draft } = tellingSchema.safeParse(draftFor(scene).state);
  return draft && !(await keeper.get(ENTRIES, draft.id)) ? draft : null;
}

/** After a failed write the draft stays, since it is then the only copy that outlives the tab. */
export async function writeTelling(keeper: Keeper, telling: Telling, now: string): Promise<void> {
  const { kind } = await keeper.save(writeReport(reportTelling(telling), now));
  const draft = draftFor(telling.scene);
  if (kind === 'ok' && draft.state.id === telling.id) draft.replace({});
}
