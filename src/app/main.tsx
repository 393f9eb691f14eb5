import './no-eval';
import '@fontsource-variable/fredoka/wght.css';
import './kit/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { listenForInvitation } from './offline/installing';
import { keepFiles } from './offline/keep-files';
import { shieldDoubleTaps } from './shell/double-taps';
import { Shell } from './shell/shell';

/** The first screen has the connection to itself for this long after the page has loaded. */
const HEAD_START_MS = 3000;

listenForInvitation();
shieldDoubleTaps();
window.addEventListener('load', () => setTimeout(keepFiles, HEAD_START_MS));

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Shell />
  </StrictMode>,
);
