import './install-offer.css';
import type { ReactElement } from 'react';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { Notice } from '../kit/notice';
import { useStore } from '../store';
import { installing } from './installing';
import { offline } from './status';

/** An iPad calls itself a Mac. */
const isAppleHandheld = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

function AppleSteps(): ReactElement {
  return (
    <>
      <ol>
        <li>
          Tap <Icon name="share" /> <strong>Share</strong>
        </li>
        <li>
          Tap <Icon name="plus" /> <strong>Add to Home Screen</strong>
        </li>
      </ol>
      <p className="quiet">
        The installed app starts empty. To bring your toys along, save a backup and open it there.
      </p>
    </>
  );
}

function HowToInstall(): ReactElement {
  const { invitation } = useStore(installing);
  if (!invitation) {
    if (isAppleHandheld()) return <AppleSteps />;
    return (
      <p>
        In the browser's menu, choose <strong>Install app</strong> or <strong>Add to Home screen</strong>.
      </p>
    );
  }
  const ask = (): void => {
    installing.set({ invitation: null });
    void invitation.prompt();
  };
  return (
    <Button tone="primary" icon="install" onClick={ask}>
      Install
    </Button>
  );
}

/** Offers to install the app in this browser's own way, or says that it is installed. */
export function InstallOffer(): ReactElement {
  const { isInstalled } = useStore(installing);
  const { files } = useStore(offline);
  if (isInstalled) return <Notice icon="check">The app is installed.</Notice>;
  return (
    <section className="install-offer card stack" aria-label="Install the app">
      <header>
        <img src="icon.svg" alt="" />
        <div>
          <h2>Install the app</h2>
          <p className="quiet">It opens in one tap, and keeps your toys safer.</p>
        </div>
      </header>
      {files === 'impossible' ? (
        <p>Not from here: it takes an HTTPS address that the browser trusts, in a window that is not private.</p>
      ) : (
        <HowToInstall />
      )}
    </section>
  );
}
