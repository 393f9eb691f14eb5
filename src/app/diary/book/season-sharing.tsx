import { type ReactElement, useState } from 'react';
import type { Season } from '../../../combat/campaign/season';
import { Button } from '../../kit/button';
import { Notice } from '../../kit/notice';
import { saveFile } from '../../kit/save-file';

/** Sharing is a second tap, since a phone shares only straight after one, and the page takes a moment to make. */
export function SeasonSharing({ season }: { readonly season: Season }): ReactElement {
  const [made, setMade] = useState<File | 'failed' | null>(null);
  const make = async (): Promise<void> => {
    const file = await (await import('./season-file')).seasonFile(season);
    saveFile(file.name, new Uint8Array(await file.arrayBuffer()), file.type);
    setMade(file);
  };
  // Closing the phone's own sheet is a rejection too, and needs no word.
  const share = (file: File): void => void navigator.share({ files: [file] }).catch(() => undefined);
  return (
    <>
      <Button tone="primary" icon="print" onClick={() => make().catch(() => setMade('failed'))}>
        Make a page to print or share
      </Button>
      {made === 'failed' && (
        <Notice tone="problem">The page could not be made. Close other tabs, and try again.</Notice>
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
    </>
  );
}
