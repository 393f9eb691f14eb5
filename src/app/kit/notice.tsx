import './notice.css';
import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from './icon';

interface NoticeProps {
  readonly icon?: IconName;
  /** A problem is announced at once; a hint waits its turn. */
  readonly tone?: 'hint' | 'problem';
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** One sentence in a bubble. */
export function Notice({ tone = 'hint', icon, action, children }: NoticeProps): ReactElement {
  const shown = icon ?? (tone === 'problem' ? 'warning' : undefined);
  return (
    <div className={`notice ${tone} pop`}>
      {shown && <Icon name={shown} />}
      <p role={tone === 'problem' ? 'alert' : 'status'}>{children}</p>
      {action && <div className="answers">{action}</div>}
    </div>
  );
}

/** A bar that fills as `share` goes from 0 to 1, or rolls while the share is unknown. */
export function Progress({ label, share }: { readonly label: string; readonly share?: number }): ReactElement {
  return (
    <div
      className="progress"
      role="progressbar"
      aria-label={label}
      aria-valuenow={share === undefined ? undefined : Math.round(100 * share)}
    >
      {label}
      <span className="track">
        <span className="fill" style={{ width: `${100 * (share ?? 1)}%` }} />
      </span>
    </div>
  );
}

interface StageProps {
  readonly picture?: ReactNode;
  readonly title?: string;
  readonly text?: string;
  readonly children?: ReactNode;
}

/** Fills a screen that has nothing else to show: a picture, a few words, and what to do next. */
export function Stage({ picture, title, text, children }: StageProps): ReactElement {
  return (
    <div className="stage">
      {picture}
      {title && <h2>{title}</h2>}
      {text && <p>{text}</p>}
      <div className="row">{children}</div>
    </div>
  );
}
