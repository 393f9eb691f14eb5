// Top first: a folder may import only from those before it.
const LAYERS = [
  'geometry',
  'dice',
  'text',
  'vision/image',
  'vision/calibrate',
  'vision/segment',
  'vision/reconstruct',
  'vision/recognise',
  'vision/track',
  'vision/scene',
  'combat/rules',
  'combat/battle',
  'combat/campaign',
  'base-battle',
  'referee',
  'print',
  'archive',
  'storage',
  'hosting',
  'app',
  'cli',
];
const SCREENS = ['measure', 'battle', 'roster', 'diary', 'base-battle', 'rulebook', 'check-phone', 'more'].map(
  (name) => `app/${name}`,
);
const STRANGERS = ['vision', 'combat', 'base-battle'];

const inside = (folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid('only-from-above', { path: inside([layer]) }, { path: inside(LAYERS.slice(index + 1)) }),
    ),
    ...STRANGERS.map((folder) =>
      forbid(
        'games-and-vision-apart',
        { path: inside([folder]) },
        { path: inside(STRANGERS.filter((other) => other !== folder)) },
      ),
    ),
    ...SCREENS.map((screen) =>
      forbid(
        'only-routes-import-a-screen',
        { path: '^src/', pathNot: [inside([screen]), '^src/app/shell/routes\\.ts$'] },
        { path: inside([screen]) },
      ),
    ),
    forbid('cli-has-no-browser', { path: inside(['cli']) }, { path: inside(['app', 'storage']) }),
    forbid('only-cli-touches-node', { path: '^src/', pathNot: inside(['cli']) }, { dependencyTypes: ['core'] }),
    forbid(
      'only-app-and-storage-touch-the-browser',
      { path: '^src/', pathNot: inside(['app', 'storage']) },
      { path: 'node_modules/(react|react-dom|comlink|idb-keyval)/' },
    ),
    forbid('product-ships-no-test-code', { path: '^src/' }, { path: '^(tests|scripts)/|^fixtures/.*\\.ts$' }),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
