import './more.css';
import '../kit/button.css';
import type { ReactElement } from 'react';
import { Icon, type IconName } from '../kit/icon';
import { InstallOffer } from '../offline/install-offer';
import { FilesNotice, UpdateNotice } from '../offline/offline-notices';
import { linkTo } from '../shell/address';

const PLACES: readonly { readonly path: string; readonly title: string; readonly icon: IconName }[] = [
  { path: 'rules', title: 'Rules', icon: 'book' },
  { path: 'backup', title: 'Backup', icon: 'shield' },
  { path: 'check', title: 'Check my phone', icon: 'tape' },
];

export default function MoreScreen(): ReactElement {
  return (
    <div className="more-screen">
      <h1>The toy box</h1>
      <div className="stack">
        <div className="tiles">
          {PLACES.map(({ path, title, icon }) => (
            <a key={path} className={`button tile to-${path}`} href={linkTo(path)}>
              <Icon name={icon} />
              {title}
            </a>
          ))}
        </div>
        <UpdateNotice />
        <FilesNotice />
      </div>
      <InstallOffer />
      <footer className="quiet">
        <p>No picture and no data leaves this device.</p>
        <a href={linkTo('notices')}>Licences and thanks</a>
      </footer>
    </div>
  );
}
