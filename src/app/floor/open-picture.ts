import demoAddress from '../../../fixtures/demo.jpg';
import { Store } from '../store';
import { floor } from './floor';

/** Whether a picture is being opened, and why the last one was not. */
export const opening = new Store({ busy: false, problem: null as string | null });

async function whileOpening(work: () => Promise<string | null>): Promise<void> {
  opening.set({ busy: true, problem: null });
  opening.set({ problem: await work(), busy: false });
}

const openPhoto = (file: File): Promise<void> => whileOpening(() => floor.open(file));

export const openDemo = (): Promise<void> =>
  whileOpening(async () => {
    const picture = await fetch(demoAddress)
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (!picture) return 'The demo did not load: check the connection, and try again.';
    return floor.open(new File([picture], 'The demo'), 'demo');
  });

// Kept for good: Safari forgets the choice of an input that nothing refers to.
const chooser = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*,.heic,.heif' });
chooser.addEventListener('change', () => {
  const file = chooser.files?.[0];
  if (file) void openPhoto(file);
  chooser.value = '';
});

/** Call from a tap. */
export const choosePhoto = (): void => chooser.click();
