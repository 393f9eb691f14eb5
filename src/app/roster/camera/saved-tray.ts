// The tray outlives its tab. It is a draft of this device, so it has a database of its own and is in no backup.
import { createStore, del, entries, set } from 'idb-keyval';
import { z } from 'zod';
import { type Format, makeRecord, parseRecord } from '../../../archive/format';
import { UNITS } from '../../../archive/shelves';
import { rosterUnitSchema } from '../../../combat/campaign/roster';
import { readMany } from '../../../storage/reading';
import type { Outline } from '../../../vision/segment/outline';
import { keeper } from '../../keeping/keeper';
import { readUnits } from '../../war/units';
import { CALM, type Find, tray } from './tray';

const { name, army, size, shape, looks } = rosterUnitSchema.shape;
const savedFindSchema = z.object({
  name,
  army,
  place: z.int(),
  size: size.optional(),
  isWanted: z.boolean().optional(),
  shot: z.object({
    size,
    shape,
    look: looks.unwrap().element.optional(),
    png: z.object({ bytes: z.instanceof(ArrayBuffer), width: z.int().min(1), height: z.int().min(1) }),
  }),
});

const SAVED_FIND: Format<z.infer<typeof savedFindSchema>> = {
  name: 'find',
  noun: 'new portrait',
  schema: savedFindSchema,
  migrations: [],
};

/** The picture that a saved find was cut from is gone, and its outline with it. */
const NO_PICTURE = -1;
const NO_OUTLINE: Outline = {
  mask: { left: 0, top: 0, width: 0, height: 0, coverage: new Uint8Array() },
  box: [0, 0, 0, 0],
  contours: [],
  confidence: 0,
};

const drafts = createStore('toy-rangefinder-tray', 'finds');
/** What this tab has read or written, by id. Another tab's finds are never deleted. */
const written = new Map<string, Find>();
let writtenArmy = tray.state.army;

/** The tray on the screen still holds what could not be written, and "Keep" reports any trouble with storage. */
const ignore = (): void => undefined;

tray.subscribe(() => {
  const { finds, sitter, army } = tray.state;
  if (sitter) return;
  for (const id of written.keys()) {
    if (finds.some((find) => find.id === id)) continue;
    written.delete(id);
    del(id, drafts).catch(ignore);
  }
  for (const [place, find] of finds.entries()) {
    if (written.get(find.id) === find && army === writtenArmy) continue;
    written.set(find.id, find);
    // The schema leaves out the outline and the taps.
    set(find.id, makeRecord(SAVED_FIND, savedFindSchema.parse({ ...find, army, place })), drafts).catch(ignore);
  }
  writtenArmy = army;
});

/** Lets the tray be emptied with its drafts still saved. */
export const releaseTray = (): void => written.clear();

/** Call it once the finds are safely in the roster, or were not wanted. */
export function forgetFinds(finds: readonly Pick<Find, 'id'>[]): void {
  for (const { id } of finds) del(id, drafts).catch(ignore);
}

/** The drafts of toys that were stored only at a later try. A plain read would also see units that wait in memory. */
async function forgetKept(ids: readonly string[]): Promise<void> {
  const stored = ids.length > 0 && (await keeper.attempt((draft) => readMany(draft, UNITS, ids)));
  if (Array.isArray(stored)) forgetFinds(stored);
}

/** Brings back the finds that were neither kept nor dropped. */
async function restoreTray(): Promise<void> {
  const [rows, units] = await Promise.all([entries<string>(drafts).catch(() => []), readUnits()]);
  void forgetKept(units.map(({ id }) => id).filter((id) => rows.some(([key]) => key === id)));
  const known = new Set([...units, ...tray.state.finds].map(({ id }) => id));
  const saved = rows.flatMap(([id, stored]) => {
    const opened = parseRecord(SAVED_FIND, stored);
    return opened.kind === 'loaded' && !known.has(id) ? [{ id, ...opened.value }] : [];
  });
  if (saved.length === 0 || tray.state.sitter) return;
  const finds = saved
    .toSorted((one, other) => one.place - other.place)
    .map(({ shot, ...rest }) => ({
      ...rest,
      shot: { ...shot, outline: NO_OUTLINE },
      picture: NO_PICTURE,
    }));
  tray.set({ finds: [...finds, ...tray.state.finds], army: tray.state.army || saved[0].army });
}

/** Empties the tray for one unit's new portrait, or fills it again with the new toys. */
export function turnTrayTo(sitter: string | null): void {
  if (sitter !== tray.state.sitter) {
    releaseTray();
    tray.set({ ...CALM, sitter, finds: [], chosen: null });
  }
  if (!sitter) void restoreTray();
}
