import type { ReactElement } from 'react';
import type { CameraProblem } from '../camera/stream';
import { Button } from '../kit/button';
import { Stage } from '../kit/notice';
import { SleepingToy } from '../kit/scenes';
import { choosePhoto, openDemo } from './open-picture';
import { liveCamera } from './use-camera';

const WORDS: Readonly<Record<CameraProblem, readonly [string, string]>> = {
  refused: ['The camera is not allowed', "Allow it in the browser's settings for this page."],
  missing: ['There is no camera here', 'A photo works just as well.'],
  busy: ['The camera is busy', 'Close the other app that is using it.'],
  insecure: ['The camera needs https', 'Open the address that starts with https://.'],
  stopped: ['The camera stopped', 'Wake it to go on.'],
};

export function NoCamera({ problem }: { readonly problem: CameraProblem }): ReactElement {
  const [title, text] = WORDS[problem];
  return (
    <Stage picture={<SleepingToy />} title={title} text={text}>
      <Button icon="again" onClick={() => liveCamera.restart()}>
        Try again
      </Button>
      <Button icon="photo" onClick={choosePhoto}>
        Photo
      </Button>
      <Button tone="primary" icon="play" onClick={openDemo}>
        Demo
      </Button>
    </Stage>
  );
}
