import { spawnSync } from 'node:child_process';
import { findProgram, findTool, TOOLS, type Tool } from './tools';

type Command = readonly string[];

interface Installer {
  readonly program: string;
  readonly needsRoot: boolean;
  commands(tools: readonly Tool[]): Command[];
}

const INSTALLERS: readonly Installer[] = [
  {
    program: 'apt-get',
    needsRoot: true,
    commands: (tools) => [
      ['apt-get', 'update'],
      ['apt-get', 'install', '-y', '--no-install-recommends', ...tools],
    ],
  },
  { program: 'dnf', needsRoot: true, commands: (tools) => [['dnf', 'install', '-y', ...tools.map(fedoraPackage)]] },
  { program: 'pacman', needsRoot: true, commands: (tools) => [['pacman', '-S', '--needed', '--noconfirm', ...tools]] },
  { program: 'apk', needsRoot: true, commands: (tools) => [['apk', 'add', ...tools]] },
  { program: 'brew', needsRoot: false, commands: (tools) => [['brew', 'install', ...tools]] },
];

const fedoraPackage = (tool: Tool): string => (tool === 'ffmpeg' ? 'ffmpeg-free' : tool);

const missingTools = (): Tool[] => TOOLS.filter((tool) => !findTool(tool));

function succeeds([program, ...rest]: Command): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, rest, { stdio: ['ignore', 'inherit', 'inherit'], env }).status === 0;
}

/** Installs what it can without asking for a password, and returns what the user should do if that is not enough. */
function tryToInstall(tools: readonly Tool[]): string {
  const installer = INSTALLERS.find(({ program }) => findProgram(program));
  if (!installer) return `install ${tools.join(' and ')} on the PATH`;
  const commands = installer.commands(tools);
  const needsSudo = installer.needsRoot && process.getuid?.() !== 0;
  console.error(`Installing ${tools.join(' and ')} with ${installer.program}.`);
  for (const command of commands) {
    if (!succeeds(needsSudo ? ['sudo', '-n', ...command] : command)) break;
  }
  return `run ${commands.map((command) => (needsSudo ? 'sudo ' : '') + command.join(' ')).join(' && ')}`;
}

if (missingTools().length > 0) {
  const cure = tryToInstall(missingTools());
  if (missingTools().length > 0) {
    console.error(`The tests need ${missingTools().join(' and ')}, which could not be installed: ${cure}`);
    process.exitCode = 1;
  }
}
