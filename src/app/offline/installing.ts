import { Store } from '../store';

/** Chromium's `beforeinstallprompt`. */
interface Invitation extends Event {
  prompt(): Promise<unknown>;
}

interface Installing {
  readonly isInstalled: boolean;
  /** The browser's own question, where it has one. It can be asked once. */
  readonly invitation: Invitation | null;
}

export const installing = new Store<Installing>({
  isInstalled: window.matchMedia('(display-mode: standalone)').matches,
  invitation: null,
});

/** The invitation comes once, soon after the page loads, so this cannot wait for the screen that shows it. */
export function listenForInvitation(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    // The browser's own bar would cover the controls.
    event.preventDefault();
    installing.set({ invitation: event as Invitation });
  });
  window.addEventListener('appinstalled', () => installing.set({ isInstalled: true, invitation: null }));
}
