// Holds the playable `tetrio` rule set to real matches: `npx tsx scripts/check-tetrio-rules.ts FILE...`. Given each
// verified league game's placements and garbage, the engine must make the same spins and attacks.
import { findEngineDifferences } from '../__tests__/support/tetrioInEngine';
import { tetrioRules } from '../src/games/tetris/engine/rules/tetrio';
import { readTetrioFile } from '../src/games/tetris/tetrio/commands/tetrioFile';
import { simulateGame } from '../src/games/tetris/tetrio/simulateGame';

const counts = { games: 0, placements: 0, differences: 0 };
for (const file of process.argv.slice(2)) {
  for (const { game, rules, status, placements } of readTetrioFile(file).games.map(simulateGame)) {
    if (rules !== tetrioRules || status !== 'verified') continue;
    const differences = findEngineDifferences(rules, placements);
    for (const difference of differences)
      console.log(`${file}, round ${game.round}, ${game.player}, ${difference}`);
    counts.games++;
    counts.placements += placements.length;
    counts.differences += differences.length;
  }
}
console.log(
  `${counts.games} league games, ${counts.placements} placements, ${counts.differences} differences`,
);
process.exitCode = counts.games > 0 && counts.differences === 0 ? 0 : 1;
