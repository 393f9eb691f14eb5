import type { ReactElement } from 'react';
import type { CameraProblem } from '../../camera/stream';
import { Tile } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { Progress, Stage } from '../../kit/notice';
import { SleepingToy } from '../../kit/scenes';
import { choosePhoto, openDemo } from '../open-picture';
import { liveCamera } from '../use-camera';

const WORDS: Readonly<Record<CameraProblem, readonly [string, string]>> = {
  refused: ['The camera is not allowed', "Allow it in the browser's settings for this page."],
  missing: ['There is no camera here', 'A photo works just as well.'],
  busy: ['The camera is busy', 'Close the other app that is using it.'],
  insecure: ['The camera needs https', 'Open the address that starts with https://.'],
  asleep: ['The camera dozed off', 'Tap to wake it.'],
  stopped: ['The camera stopped', 'Wake it to go on.'],
};

interface Props {
  readonly problem: CameraProblem | null;
  readonly opening: boolean;
  readonly hasDemo: boolean;
}

export function NoPicture({ problem, opening, hasDemo }: Props): ReactElement {
  if (opening || !problem) {
    return (
      <Stage>
        <Progress label={opening ? 'Opening the picture' : 'Waking the camera'} />
      </Stage>
    );
  }
  const [title, text] = WORDS[problem];
  return (
    <Stage picture={<SleepingToy />} title={title} text={text}>
      <Tile
        tone={problem === 'asleep' ? 'good' : undefined}
        picture={<Icon name="again" />}
        onClick={() => liveCamera.restart()}
      >
        {problem === 'asleep' ? 'Wake it' : 'Try again'}
      </Tile>
      <Tile picture={<Icon name="photo" />} onClick={choosePhoto}>
        Photo
      </Tile>
      {hasDemo && (
        <Tile tone="primary" picture={<Icon name="play" />} onClick={openDemo}>
          Demo
        </Tile>
      )}
    </Stage>
  );
}
