import { type Edits, editsOf, isSignedBy, type Signature, signEdit } from '../archive/edits';
import { type Format, makeRecord, parseRecord } from '../archive/format';
import { PICTURES } from '../archive/picture';
import { type Fields, isSame } from '../archive/plain';
import { asideKeyOf, keyOf, listKeysOf, type Shelf } from '../archive/shelf';
import type { StorageDraft } from './draft';
import { OK, type Trouble, type Written } from './trouble';

/**
 * One step of a save, run inside the transaction on what is stored then. It runs again for each reader while it waits,
 * and for each retry, so it may depend on nothing but its arguments.
 */
export type StorageChange = (draft: StorageDraft, signature: Signature) => Promise<Written>;

export function putAside(draft: StorageDraft, key: string, stored: unknown): void {
  draft.put(asideKeyOf(key, stored), stored);
}

/** Writes a record, and moves it in the lists from where `before` stood. */
export function shelve<Value>(
  draft: StorageDraft,
  shelf: Shelf<Value>,
  id: string,
  { value, edits, before }: { readonly value: Value; readonly edits?: Edits; readonly before?: Value },
): void {
  const was = before === undefined ? [] : listKeysOf(shelf, id, before);
  const now = listKeysOf(shelf, id, value);
  for (const key of was) if (!now.includes(key)) draft.put(key, undefined);
  for (const key of now) if (!was.includes(key)) draft.put(key, id);
  const isEdited = edits && Object.keys(edits).length > 0;
  draft.put(keyOf(shelf, id), { ...makeRecord(shelf, value), ...(isEdited && { edits }) });
}

/** What would not open again is never written. */
export function validate<Value>(
  format: Format<Value>,
  make: () => Value,
): { readonly kind: 'valid'; readonly value: Value } | Trouble {
  try {
    return { kind: 'valid', value: format.schema.parse(make()) };
  } catch (error) {
    const [issue] = (error as { issues?: { path: unknown[]; message: string }[] }).issues ?? [];
    const cause = issue ? `${issue.path.join('.')} ${issue.message}`.trim() : String(error);
    return { kind: 'failed', why: 'invalid', message: `That ${format.noun} cannot be saved: ${cause}.` };
  }
}

/** Adds a record, unless it is there already. If an unreadable one has its key, the new one waits aside. */
export function add<Value>(shelf: Shelf<Value>, id: string, value: Value): StorageChange {
  const checked = validate(shelf, () => value);
  return async (draft) => {
    if (checked.kind === 'failed') return checked;
    const key = keyOf(shelf, id);
    const stored = await draft.get(key);
    if (stored === undefined) shelve(draft, shelf, id, checked);
    else if (parseRecord(shelf, stored).kind === 'unreadable') putAside(draft, key, makeRecord(shelf, checked.value));
    return OK;
  };
}

/** Changes a record as it stands inside the transaction, so that no other tab's work is lost. `revise` must be pure. */
export function edit<Value extends object>(
  shelf: Shelf<Value>,
  id: string,
  revise: (value: Value) => Value,
): StorageChange {
  return async (draft, signature) => {
    const stored = await draft.get(keyOf(shelf, id));
    if (stored === undefined) return { kind: 'failed', why: 'unreadable', message: `That ${shelf.noun} is not here.` };
    const opened = parseRecord(shelf, stored);
    if (opened.kind === 'unreadable') return { kind: 'failed', why: 'unreadable', message: opened.message };
    const before = { value: opened.value as Fields, edits: editsOf(stored) };
    if (isSignedBy(before.edits, signature)) return OK;
    const after = validate(shelf, () => revise(opened.value));
    if (after.kind === 'failed') return after;
    if (isSame(after.value, opened.value)) return OK;
    const edits = signEdit(before, after.value as Fields, signature);
    shelve(draft, shelf, id, { value: after.value, edits, before: opened.value });
    return OK;
  };
}

/** Deletes a picture that nothing shows. Records that a merge must know of are never deleted. */
export const discardPicture =
  (id: string): StorageChange =>
  async (draft) => {
    draft.put(keyOf(PICTURES, id), undefined);
    return OK;
  };
