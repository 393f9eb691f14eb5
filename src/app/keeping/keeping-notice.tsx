import './keeping-notice.css';
import { type ReactElement, useState } from 'react';
import { Button, RoundButton } from '../kit/button';
import { Notice } from '../kit/notice';
import { goTo } from '../shell/address';
import { useStore } from '../store';
import { keeping } from './status';

/** The one place where the app says that saving has gone wrong. */
export function KeepingNotice(): ReactElement | null {
  const { trouble, hasUnsaved, complaint, retry } = useStore(keeping);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  if (trouble) {
    const actions = (
      <>
        <RoundButton icon="again" label="Try saving again" word="Retry" onClick={retry} />
        {hasUnsaved && <Button onClick={() => goTo('backup')}>Back up</Button>}
      </>
    );
    return (
      <div className="keeping-notice">
        <Notice tone="problem" action={actions}>
          {trouble.message} {hasUnsaved ? 'Your play is not saved, so keep this tab open.' : 'Nothing is lost.'}
        </Notice>
      </div>
    );
  }
  if (!complaint || dismissed.includes(complaint)) return null;
  const dismiss = (
    <RoundButton icon="close" label="Dismiss" word="Close" onClick={() => setDismissed([...dismissed, complaint])} />
  );
  return (
    <div className="keeping-notice">
      <Notice tone="problem" action={dismiss}>
        {complaint}
      </Notice>
    </div>
  );
}
