// The import rules that docs/internals/architecture.md describes. They apply to type-only imports too.

/** The subfolders of each folder, lowest first. A folder may import only the folders before it. */
// prettier-ignore
const LAYERS = {
  src: ['text', 'core', 'workers', 'storage', 'terminal', 'ui', 'command', 'rooms', 'app', 'games', 'phone', 'cli'],
  'src/rooms': ['client', 'server', 'transport', 'ui', 'commands'],
  'src/games/lcr': ['model', 'ledger', 'odds', 'season', 'table', 'online'],
  'src/games/tetris': [
    'engine', 'modes', 'movegen', 'boards', 'solver', 'openers', 'replays', 'tetrio', 'bot', 'tbp', 'controllers',
    'ui', 'editor', 'lab', 'review', 'imports', 'training', 'study', 'play', 'records', 'online',
  ],
};

/** Matches everything that draws or reads a terminal. */
const SCREENS = '^src/(terminal|app)/|/ui/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const layerRules = Object.entries(LAYERS).flatMap(([parent, layers]) =>
  layers
    .slice(0, -1)
    .map((layer, index) =>
      rule(
        `${parent}/${layer}-imports-no-higher-folder`,
        { path: `^${parent}/${layer}/` },
        { path: `^${parent}/(${layers.slice(index + 1).join('|')})/` },
      ),
    ),
);

module.exports = {
  forbidden: [
    ...layerRules,
    rule('no-cycles', {}, { circular: true }),
    rule(
      'games-never-import-each-other',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    rule(
      'models-are-pure',
      { path: '^src/games/[^/]+/(model|engine|modes)/' },
      { pathNot: '^src/(games/[^/]+/(model|engine|modes)|text|core)/|/valibot/' },
    ),
    rule(
      'models-use-no-clock-or-process',
      { path: '^src/games/[^/]+/(model|engine|modes)/' },
      { path: '^src/core/(clock|systemClock|Runner|processes|memory|packageFile)' },
    ),
    rule(
      'searches-use-no-screen-or-storage',
      {
        path: '^src/games/[^/]+/(odds|movegen|bot|solver|openers|tetrio|review)/',
        pathNot: '/(ui|commands)/|/(command|usage|report|savedMistakes)\\.ts$',
      },
      { path: `${SCREENS}|^src/storage/` },
    ),
    rule(
      'ledgers-and-tables-work-without-a-screen',
      { path: '^src/games/lcr/(ledger|season|table)/', pathNot: '/ui/|/plainMode' },
      { path: SCREENS },
    ),
    rule(
      'rooms-work-without-a-screen',
      { path: '^src/(rooms|games/[^/]+/online)/', pathNot: '/(ui|commands)/' },
      { path: SCREENS },
    ),
    rule(
      'only-hosting-and-joining-know-the-transport',
      {
        path: '^src/(rooms|games)/',
        pathNot: '^src/rooms/(transport/|ui/|commands/|HostedRoom|PhoneAccess|joinRoom)',
      },
      { path: '^src/rooms/transport/|/(ssh2|ws)/' },
    ),
    rule(
      'clients-do-not-import-servers',
      { path: '^src/(rooms|games/[^/]+/online)/client/' },
      { path: '/server/' },
    ),
    rule(
      'screens-of-guests-cannot-reach-the-disk',
      { path: '^src/(rooms|games/[^/]+/online)/ui/', pathNot: '^src/rooms/ui/(host|join)' },
      { path: '^src/storage/|^(node:)?(fs|child_process|worker_threads)$' },
    ),
    rule(
      'the-library-loads-no-screen',
      { path: '^src/index\\.ts$' },
      { path: `${SCREENS}|^src/cli/|blessed|yargs`, reachable: true },
    ),
    rule(
      'modes-are-reached-through-their-list',
      { pathNot: '^src/games/tetris/modes/' },
      {
        path: '^src/games/tetris/modes/(?!(index|Mode|options|opponents|figures|rankings|libraryMode)\\.ts)',
      },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
