// The import rules of docs/internals/architecture.md.
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule(
      'games-never-import-each-other',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    rule(
      'shared-parts-import-no-game',
      { path: '^src/(core|text|storage|terminal|rooms|ui)/' },
      { path: '^src/(games|cli)/' },
    ),
    rule(
      'a-room-has-no-screen',
      { path: '^src/(games/[^/]+/room|rooms)/' },
      { path: '^src/(ui|terminal)/|/view/' },
    ),
    rule(
      'only-the-ssh-transport-knows-ssh',
      { path: '^src/rooms/(?!ssh/|Hosting|visit)' },
      { path: '^src/rooms/ssh/|/ssh2/' },
    ),
    rule(
      'a-guest-has-no-way-to-the-disk',
      { path: '^src/(ui/rooms/(?!hosting|hostForm|joining|reopen)|games/[^/]+/view/room/)' },
      { path: '^src/storage/|^(node:)?(fs|child_process|worker_threads)$' },
    ),
    rule('games-do-not-know-the-command-line', { path: '^src/games/' }, { path: '^src/cli/' }),
    rule('core-stands-alone', { path: '^src/core/' }, { path: '^src/', pathNot: '^src/(core|text)/' }),
    rule('text-stands-alone', { path: '^src/text/' }, { path: '^src/', pathNot: '^src/text/' }),
    rule(
      'storage-and-terminal-know-no-screens',
      { path: '^src/(storage|terminal)/' },
      { path: '^src/', pathNot: '^src/(core|text|$1)/' },
    ),
    rule(
      'models-are-pure',
      { path: '^src/games/[^/]+/(model|engine|modes)/' },
      {
        pathNot:
          '^src/(games/[^/]+/(model|engine|modes)/|text/|core/(?!clock|systemClock|workers|Runner|processes))|/valibot/|^src/games/tetris/bot/(levels|types)',
      },
    ),
    rule(
      'odds-and-bot-know-no-screens',
      { path: '^src/games/[^/]+/(odds|bot|coach)/' },
      { path: '^src/(ui|terminal|storage)/|/view/' },
    ),
    rule(
      'the-library-loads-no-screen',
      { path: '^src/index\\.ts$' },
      { path: '^src/(ui|terminal|cli)/|blessed|yargs', reachable: true },
    ),
    rule(
      'the-engine-knows-no-mode',
      { path: '^src/games/tetris/engine/' },
      { path: '^src/games/tetris/modes/' },
    ),
    rule(
      'modes-are-reached-through-their-list',
      { pathNot: '^src/games/tetris/modes/' },
      { path: '^src/games/tetris/modes/(?!index|parts/)' },
    ),
    rule(
      'the-flow-of-a-table-has-no-screen',
      { path: '^src/games/lcr/evening/' },
      { path: '^src/(ui|terminal)/|/view/' },
    ),
    rule('no-cycles', {}, { circular: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
