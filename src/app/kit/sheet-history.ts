// The back button closes a sheet, because opening one adds an entry to the history, at the same address.
// Closing it any other way leaves that entry, since stepping back could undo a link that was followed in the same tap.
// The next sheet uses the entry again, and going back from it with no sheet open goes back once more.

type HistoryMark = 'under-sheet' | 'sheet';

/** Time for a closing sheet to leave, or to follow a link. */
const SETTLE_MS = 150;

const closers: (() => void)[] = [];

const place = (): { readonly mark: HistoryMark | null; readonly address: string } => ({
  mark: window.history.state,
  address: window.location.href,
});

let last = place();

function addEntry(): void {
  if (closers.length === 0 || place().mark === 'sheet') return;
  window.history.replaceState('under-sheet' satisfies HistoryMark, '');
  window.history.pushState('sheet' satisfies HistoryMark, '');
  last = place();
}

window.addEventListener('popstate', () => {
  const left = last;
  last = place();
  if (left.mark !== 'sheet' || last.mark !== 'under-sheet' || left.address !== last.address) return;
  const close = closers.at(-1);
  if (!close) return window.history.back();
  close();
  // Another sheet may lie under that one.
  setTimeout(addEntry, SETTLE_MS);
});

/** Makes the back button call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}
