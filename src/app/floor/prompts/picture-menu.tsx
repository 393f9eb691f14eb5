import '../../kit/form.css';
import { type ReactElement, useEffect, useState } from 'react';
import { listCameras } from '../../camera/stream';
import { BottomSheet } from '../../kit/bottom-sheet';
import { RoundButton, Tiles } from '../../kit/button';
import type { IconName } from '../../kit/icon';
import { settings } from '../../settings';
import { goTo } from '../../shell/address';
import { useStore } from '../../store';
import { floor } from '../floor';
import { choosePhoto, openDemo } from '../open-picture';
import { liveCamera } from '../use-camera';
import { iconTile } from './icon-tile';

function Lenses({ onChosen }: { readonly onChosen: () => void }): ReactElement | null {
  const [cameras, setCameras] = useState<MediaDeviceInfo[]>([]);
  const inUse = useStore(liveCamera).stream?.getVideoTracks()[0].getSettings().deviceId;
  useEffect(() => void listCameras().then(setCameras, () => undefined), []);
  if (!inUse || cameras.length < 2) return null;
  const choose = (cameraId: string): void => {
    settings.set({ cameraId });
    floor.goLive();
    onChosen();
  };
  return (
    <label className="field">
      Lens
      <select value={inUse} onChange={(event) => choose(event.target.value)}>
        {cameras.map(({ deviceId, label }) => (
          <option key={deviceId} value={deviceId}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PictureMenu({ hasDemo }: { readonly hasDemo: boolean }): ReactElement {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const tile = (icon: IconName, label: string, act: () => unknown): ReactElement =>
    iconTile(icon, label, () => {
      close();
      act();
    });
  return (
    <>
      {hasDemo && <RoundButton className="last" icon="help" label="Help" onClick={() => goTo('measure', 'welcome')} />}
      <RoundButton
        className={hasDemo ? '' : 'last'}
        icon="photo"
        label={hasDemo ? 'Photo or demo' : 'Photo'}
        onClick={() => setOpen(true)}
      />
      {open && (
        <BottomSheet title="What shall we look at?" onClose={close}>
          <Tiles>
            {tile('photo', 'A photo', choosePhoto)}
            {hasDemo && tile('play', 'The demo', openDemo)}
            {tile('check', 'Check my phone', () => goTo('check'))}
          </Tiles>
          <Lenses onChosen={close} />
        </BottomSheet>
      )}
    </>
  );
}
