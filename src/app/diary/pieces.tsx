import type { ReactElement, ReactNode } from 'react';
import type { Fighter } from '../../combat/campaign/entry';
import { armyPaint, armyStyle } from '../gear/armies';
import { Icon, type IconName } from '../kit/icon';
import { Stage } from '../kit/notice';
import { SleepingToy } from '../kit/scenes';
import { ToyPicture } from '../kit/toy-picture';
import { HOME } from '../war/diary-links';
import { UnitPortrait } from '../war/unit-portrait';

interface HeaderProps {
  readonly back?: string;
  readonly over?: string;
  readonly children: ReactNode;
}

export function PageHeader({ back = HOME, over, children }: HeaderProps): ReactElement {
  return (
    <header className="page-header">
      <a className="button round" data-word="Back" href={back} aria-label="Back">
        <Icon name="back" />
      </a>
      <div>
        {over && <p className="overline">{over}</p>}
        <h1>{children}</h1>
      </div>
    </header>
  );
}

interface LinkProps {
  readonly to: string;
  readonly icon: IconName;
  readonly className?: string;
  readonly children: ReactNode;
}

export function LinkButton({ to, icon, className = '', children }: LinkProps): ReactElement {
  return (
    <a className={`button ${className}`} href={to}>
      <Icon name={icon} />
      {children}
    </a>
  );
}

interface SnapshotProps extends Pick<Fighter, 'size' | 'portrait'> {
  readonly army?: string;
  readonly fell?: boolean;
}

/** A toy's picture, stuck in askew. Decoration: whatever holds it carries the name. */
export function Snapshot({ size, portrait, army, fell }: SnapshotProps): ReactElement {
  return (
    <span className={`snapshot ${fell ? 'fell' : ''}`} style={armyStyle(army)}>
      {portrait ? (
        <UnitPortrait unit={{ size, portrait: { picture: portrait, width: 1, height: 1 } }} />
      ) : (
        <ToyPicture kind={size} paint={army && armyPaint(army)} />
      )}
    </span>
  );
}

interface RibbonProps {
  readonly army: string;
  readonly name: string;
  readonly won?: boolean;
}

export function Ribbon({ army, name, won }: RibbonProps): ReactElement {
  return (
    <span className="ribbon" style={armyStyle(army)}>
      {won && <Icon name="crown" />}
      <bdi>{name}</bdi>
      {won && <span className="for-screen-readers">, the winner</span>}
    </span>
  );
}

export function Missing({ what }: { readonly what: string }): ReactElement {
  return (
    <Stage picture={<SleepingToy />} title={`That ${what} is not here`} text="It may be in another phone's diary.">
      <a className="button primary" href={HOME}>
        Back to the diary
      </a>
    </Stage>
  );
}
