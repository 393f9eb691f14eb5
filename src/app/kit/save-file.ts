import { Store } from '../store';
import { flash } from './flash';
import { isInstalledOnIos } from './platform';

/** Long enough for a phone to hand the file to its viewer. */
const KEEP_MS = 60_000;

/** `downloaded` and `shared` mean that the file has left the app. */
export type Saving = 'downloaded' | 'shared' | 'cancelled' | 'failed';

/** Files that wait for a fresh tap, since a phone shares only straight after one. */
export const awaitingTap = new Store<{
  readonly request: { readonly files: File[]; readonly settle: (saving: Saving | Promise<Saving>) => void } | null;
}>({ request: null });

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** `isTapped` where it is called from a tap, so that a refusal is final. */
export async function shareFiles(files: File[], isTapped: boolean): Promise<Saving> {
  try {
    await navigator.share({ files });
    return 'shared';
  } catch (error) {
    const { name } = error as Error;
    if (name === 'AbortError') return 'cancelled';
    if (name !== 'NotAllowedError' || isTapped) return 'failed';
    return new Promise((settle) => awaitingTap.set({ request: { files, settle } }));
  }
}

/** Hands over files that were made on the device. */
export async function saveFiles(...files: File[]): Promise<Saving> {
  // In an app that was installed on an iPhone, a download saves nothing, or strands the user in a preview.
  if (!isInstalledOnIos()) {
    files.forEach(download);
    return 'downloaded';
  }
  const saving = await shareFiles(files, false);
  if (saving === 'failed') flash('This phone would not take the file. Make some room, and try again.');
  return saving;
}

export const saveFile = (name: string, contents: Blob): Promise<Saving> =>
  saveFiles(new File([contents], name, { type: contents.type }));
