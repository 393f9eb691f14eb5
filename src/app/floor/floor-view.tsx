import './floor.css';
import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Camera } from '../../geometry/camera';
import { Button, RoundButton } from '../kit/button';
import { HandMarks, HandPrompt } from '../reference/by-hand';
import { handReference, placeMark } from '../reference/hand-reference';
import { ReferenceButton, ReferenceMarks } from '../reference/reference-button';
import { useStore } from '../store';
import { floor } from './floor';
import { opening } from './open-picture';
import { Stroke } from './picture/marks';
import { PicturePane, type Tap } from './picture/picture-pane';
import { LivePicture, StillPicture } from './picture/pictures';
import { type Dimensions, sameSize } from './picture/viewport';
import { FloorNotices } from './prompts/floor-notices';
import { NoPicture } from './prompts/no-picture';
import { PictureMenu } from './prompts/picture-menu';
import { useCamera } from './use-camera';

interface Props {
  readonly onTap: (tap: Tap) => void;
  /** The marks to draw. It is called only while the picture on the screen has a camera. */
  readonly children: (camera: Camera) => ReactNode;
  /** Marks that are drawn with or without a camera. A screen that gives them is not told to find a reference. */
  readonly unscaled?: ReactNode;
  /** The screen's own `Notice`, shown over the picture. */
  readonly notice?: ReactNode;
  /** The screen's own round buttons, shown beside the shutter. */
  readonly buttons?: ReactNode;
  /** The toys must be the players' own, so the demo is neither shown nor offered. */
  readonly isForReal?: boolean;
}

function Shutter({ live }: { readonly live: boolean }): ReactElement {
  return live ? (
    <RoundButton icon="freeze" label="Freeze" onClick={() => floor.freeze()} />
  ) : (
    <Button tone="primary" icon="camera" onClick={() => floor.goLive()}>
      Live
    </Button>
  );
}

/** The camera or a photo, with all that any screen needs to measure on it. It fills its positioned parent. */
export function FloorView({ onTap, children, unscaled, notice, buttons, isForReal }: Props): ReactElement {
  const { still, calibration, firstOutline } = useStore(floor);
  const { busy } = useStore(opening);
  const byHand = useStore(handReference).kind !== null;
  const { stream, problem } = useCamera(still ? still.origin === 'camera' : !busy);
  const [videoSize, setVideoSize] = useState<Dimensions>({ width: 1920, height: 1080 });
  useEffect(() => floor.bridge.keepAwake(), []);
  useEffect(() => void (isForReal && still?.origin === 'demo' && floor.goLive()), [isForReal, still]);
  // The segmenter's download waits for the measuring eye's, without which nothing can be measured.
  const canSee = useSyncExternalStore(floor.bridge.subscribe, () => floor.bridge.state.status === 'ready');
  useEffect(() => (canSee ? floor.detection.bridge.keepAwake() : undefined), [canSee]);

  const size = still?.bitmap ?? videoSize;
  const picture = still ? (
    <StillPicture bitmap={still.bitmap} />
  ) : (
    stream && <LivePicture stream={stream} onSize={setVideoSize} />
  );
  // After the phone turns, the last calibration is of a picture of another shape.
  const current = calibration && sameSize(calibration.camera, size) ? calibration : null;
  return (
    <div className="floor-view">
      {picture ? (
        <PicturePane size={size} picture={picture} onTap={byHand ? ({ at }) => placeMark(at) : onTap}>
          {byHand && <HandMarks />}
          {!byHand && current && <ReferenceMarks calibration={current} />}
          {!byHand && current && children(current.camera)}
          {!byHand && unscaled}
          {firstOutline.length > 0 && <Stroke name="first-outline" runs={firstOutline} width={2} tint={0.2} dashed />}
        </PicturePane>
      ) : (
        <NoPicture problem={problem} opening={busy} hasDemo={!isForReal} />
      )}
      <div className="over-floor">
        {byHand ? (
          <HandPrompt />
        ) : (
          <>
            <div className="bar">
              {picture && <ReferenceButton />}
              <PictureMenu hasDemo={!isForReal} />
            </div>
            <FloorNotices blind={!picture} unscaled={unscaled !== undefined}>
              {notice}
            </FloorNotices>
            <div className="bar bottom">
              {buttons}
              {picture && <Shutter live={!still} />}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
