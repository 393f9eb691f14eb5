import type { ReactElement } from 'react';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { useStore } from '../store';
import { fetchMissingFiles } from './keep-files';
import { offline } from './status';
import { takeUpdate } from './updates';

export function FilesNotice(): ReactElement {
  const { files } = useStore(offline);
  switch (files) {
    case 'fetching':
      return <Notice icon="install">Packing the toy box, to play with no internet…</Notice>;
    case 'kept':
      return <Notice icon="check">Ready to play with no internet.</Notice>;
    case 'impossible':
      return <Notice icon="warning">From this address, the app needs its connection.</Notice>;
    case 'interrupted':
      return (
        <Notice tone="problem" action={<Button onClick={fetchMissingFiles}>Try again</Button>}>
          Some of the app is not on this device yet. It needs the internet, and some free space.
        </Notice>
      );
  }
}

export function UpdateNotice(): ReactElement | null {
  const { update } = useStore(offline);
  if (update === 'none') return null;
  if (update === 'held') return <Notice icon="swords">A new version is waiting for the battle to end.</Notice>;
  const take = (
    <Button tone="primary" onClick={takeUpdate}>
      Update
    </Button>
  );
  return (
    <Notice icon="star" action={take}>
      A new version is here. Your toys and diary stay.
    </Notice>
  );
}
