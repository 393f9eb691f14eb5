import './welcome.css';
import type { ReactElement } from 'react';
import { floor } from '../floor/floor';
import { openDemo } from '../floor/open-picture';
import { Button } from '../kit/button';
import { LayTheSheet, ReadTheRoll, TapTwoToys } from '../kit/scenes';
import { ReferenceMenu, referenceMenu } from '../reference/reference-menu';

const STEPS = [
  { Picture: LayTheSheet, words: 'Lay down the sheet or a tape' },
  { Picture: TapTwoToys, words: 'Tap two toys' },
  { Picture: ReadTheRoll, words: 'Roll for glory!' },
];

export function Welcome({ onDone }: { readonly onDone: () => void }): ReactElement {
  const then = (start: () => unknown) => (): void => {
    start();
    onDone();
  };
  return (
    <div className="welcome">
      <header>
        <h1>Toy Rangefinder</h1>
        <p>Wake your toys, battle god. I will measure.</p>
      </header>
      <ol>
        {STEPS.map(({ Picture, words }) => (
          <li key={words}>
            <Picture />
            <span>{words}</span>
          </li>
        ))}
      </ol>
      <div className="starts">
        <Button big tone="primary" icon="play" onClick={then(openDemo)}>
          Try the demo
        </Button>
        <Button tone="good" icon="camera" onClick={then(() => floor.goLive())}>
          My toys
        </Button>
        <Button icon="print" onClick={() => referenceMenu.set({ page: 'print' })}>
          Print a sheet
        </Button>
      </div>
      <ReferenceMenu />
    </div>
  );
}
