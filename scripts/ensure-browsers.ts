// Installs WebKitGTK, Firefox and their drivers, on Debian or Ubuntu.
import { aptCommands, tryCommands } from './installers';
import { findGeckodriver, findProgram, GECKODRIVER_FOLDER } from './tools';

const PROGRAMS = ['WebKitWebDriver', 'firefox-esr', 'xvfb-run', 'dbus-run-session', 'gst-inspect-1.0'];
const PACKAGES = [
  ...['webkit2gtk-driver', 'firefox-esr', 'xvfb', 'xauth', 'dbus-x11', 'libgl1-mesa-dri', 'fonts-dejavu-core'],
  ...['tools', 'plugins-base', 'plugins-good', 'plugins-bad', 'gl'].map((part) => `gstreamer1.0-${part}`),
];

function ensure(what: string, isThere: () => boolean, install: () => string): void {
  if (isThere()) return;
  console.error(`Installing ${what}.`);
  const cure = install();
  if (isThere()) return;
  console.error(`These tests need ${what}, which could not be installed: ${cure}`);
  process.exitCode = 1;
}

ensure(
  'WebKitGTK and Firefox',
  () => PROGRAMS.every(findProgram),
  () => tryCommands(aptCommands(PACKAGES), true),
);
ensure(
  'geckodriver',
  () => findGeckodriver() !== undefined,
  () =>
    tryCommands(
      [
        [
          'micromamba',
          'create',
          '--yes',
          '--quiet',
          '--prefix',
          GECKODRIVER_FOLDER,
          '--channel',
          'conda-forge',
          'geckodriver',
        ],
      ],
      false,
    ),
);
