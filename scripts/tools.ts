import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';

/** The programs that the tests need, and the names that each goes by. */
const TOOL_NAMES = {
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  ffmpeg: ['ffmpeg'],
} as const;

export type Tool = keyof typeof TOOL_NAMES;
export const TOOLS = Object.keys(TOOL_NAMES) as Tool[];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(name: string): string | undefined {
  if (isAbsolute(name)) return isProgram(name) ? name : undefined;
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

export const findTool = (tool: Tool): string | undefined => TOOL_NAMES[tool].map(findProgram).find(Boolean);

/** Debian has no package of it. */
export const GECKODRIVER_FOLDER = resolve('.cache/geckodriver');

export const findGeckodriver = (): string | undefined =>
  findProgram('geckodriver') ?? findProgram(join(GECKODRIVER_FOLDER, 'bin/geckodriver'));
