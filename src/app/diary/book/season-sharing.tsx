import { type ReactElement, useState } from 'react';
import type { Season } from '../../../combat/campaign/season';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { saveFiles } from '../../kit/save-file';

/** The phone's own sheet was closed, or is still open from the tap before. Neither needs a word. */
const NO_REFUSALS = ['AbortError', 'InvalidStateError'];

/** Sharing is a second tap, since a phone shares only straight after one, and the page takes a moment to make. */
export function SeasonSharing({ season }: { readonly season: Season }): ReactElement {
  const [made, setMade] = useState<File | 'failed' | 'too-large' | null>(null);
  const [wasRefused, setRefused] = useState(false);
  const make = async (): Promise<void> => {
    const file = await (await import('./season-file')).seasonFile(season);
    if (!file) setMade('too-large');
    else setMade((await saveFiles(file)) === 'downloaded' ? file : null);
  };
  const share = async (file: File): Promise<void> => {
    setRefused(false);
    await navigator.share({ files: [file] }).catch(async ({ name }: Error) => {
      if (NO_REFUSALS.includes(name)) return;
      await saveFiles(file);
      setRefused(true);
    });
  };
  return (
    <>
      <Button tone="primary" icon="print" onClick={() => make().catch(() => setMade('failed'))}>
        Make a page to print or share
      </Button>
      {made === 'failed' && (
        <Notice tone="problem">The page could not be made. Close other tabs, and try again.</Notice>
      )}
      {made === 'too-large' && (
        <Notice tone="problem">
          This season has too many photos for one page: over about 2,500. A backup holds them all.
        </Notice>
      )}
      {made instanceof File && (
        <Notice
          icon="check"
          action={
            navigator.canShare?.({ files: [made] }) && (
              <Button icon="share" onClick={() => share(made)}>
                Share
              </Button>
            )
          }
        >
          <bdi>{made.name}</bdi> is in your downloads. Open it to print it.
        </Notice>
      )}
      {wasRefused && <Notice tone="problem">This phone would not share it. Send it from your downloads.</Notice>}
    </>
  );
}
