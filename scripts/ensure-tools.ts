import { aptCommands, type Command, tryCommands } from './installers';
import { findProgram, findTool, TOOLS, type Tool } from './tools';

interface Installer {
  readonly program: string;
  readonly needsRoot: boolean;
  commands(tools: readonly Tool[]): Command[];
}

const INSTALLERS: readonly Installer[] = [
  {
    program: 'apt-get',
    needsRoot: true,
    commands: aptCommands,
  },
  { program: 'dnf', needsRoot: true, commands: (tools) => [['dnf', 'install', '-y', ...tools.map(fedoraPackage)]] },
  { program: 'pacman', needsRoot: true, commands: (tools) => [['pacman', '-S', '--needed', '--noconfirm', ...tools]] },
  { program: 'apk', needsRoot: true, commands: (tools) => [['apk', 'add', ...tools]] },
  { program: 'brew', needsRoot: false, commands: (tools) => [['brew', 'install', ...tools]] },
];

const fedoraPackage = (tool: Tool): string => (tool === 'ffmpeg' ? 'ffmpeg-free' : tool);

const missingTools = (): Tool[] => TOOLS.filter((tool) => !findTool(tool));

/** Installs what it can without asking for a password, and returns what the user should do if that is not enough. */
function tryToInstall(tools: readonly Tool[]): string {
  const installer = INSTALLERS.find(({ program }) => findProgram(program));
  if (!installer) return `install ${tools.join(' and ')} on the PATH`;
  console.error(`Installing ${tools.join(' and ')} with ${installer.program}.`);
  return tryCommands(installer.commands(tools), installer.needsRoot);
}

if (missingTools().length > 0) {
  const cure = tryToInstall(missingTools());
  if (missingTools().length > 0) {
    console.error(`The tests need ${missingTools().join(' and ')}, which could not be installed: ${cure}`);
    process.exitCode = 1;
  }
}
