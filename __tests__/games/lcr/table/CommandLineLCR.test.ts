import { lcrGameType } from '../../../../src/games/lcr/gameType';
import { createEvening } from '../../../../src/games/lcr/ledger/Evening';
import type { LcrModel } from '../../../../src/games/lcr/model/LcrModel';
import { DEFAULT_LCR_SETUP } from '../../../../src/games/lcr/model/LcrSetup';
import { CommandLineLCR } from '../../../../src/games/lcr/table/CommandLineLCR';
import { GameStore } from '../../../../src/storage/GameStore';
import '../../../support/cleanUp';
import { EXAMPLE_ROLLS } from '../../../support/exampleGame';
import { FakeClock } from '../../../support/FakeClock';
import { createTempFolder } from '../../../support/folders';

/** Creates the program with the example's dice, and a player who types `r` at every prompt. */
function createProgram() {
  const output = { text: '' };
  const lineConsole = {
    lines: { next: async () => ({ value: 'r' }) },
    needsEcho: true,
    printLine: (line: string) => (output.text += `${line}\n`),
    prompt: (text: string) => (output.text += text),
  };
  const clock = new FakeClock();
  const store = new GameStore(createTempFolder(), () => lcrGameType, clock);
  const evening = createEvening({ ...DEFAULT_LCR_SETUP, dice: EXAMPLE_ROLLS.split(' ') });
  const openSession = (game: LcrModel) =>
    store.startSession(store.createReplay(lcrGameType, evening), undefined, game);
  return { program: new CommandLineLCR(lineConsole, { evening, clock, openSession }, 'LCR'), output };
}

test('buildLCRGame returns a new game of three players with three chips each', () => {
  const { program } = createProgram();
  program.buildLCRGame().apply('roll');
  expect(program.buildLCRGame().standing.chips).toEqual([3, 3, 3]);
});

test('render prints the last dice and the chips of every player', () => {
  const { program, output } = createProgram();
  const game = program.buildLCRGame();
  game.apply('roll');
  program.render(game);
  expect(output.text).toBe('R  .  .  \nPlayers: Alice (2 chips) Bob (4 chips) Cedric (3 chips) \n');
});

test('runCommandLineLCR plays the example game to its end, line for line', async () => {
  const { program, output } = createProgram();
  await program.runCommandLineLCR();
  expect(output.text.replace(/ +$/gm, '')).toBe(`LCR started

Players: Alice (3 chips) Bob (3 chips) Cedric (3 chips)
Current player is Alice (3 chips)
> r
R  .  .
Players: Alice (2 chips) Bob (4 chips) Cedric (3 chips)
Current player is Bob (4 chips)
> r
C  R  C
Players: Alice (2 chips) Bob (1 chips) Cedric (4 chips)
Current player is Cedric (4 chips)
> r
R  L  .
Players: Alice (3 chips) Bob (2 chips) Cedric (2 chips)
Current player is Alice (3 chips)
> r
.  .  .
Players: Alice (3 chips) Bob (2 chips) Cedric (2 chips)
Current player is Bob (2 chips)
> r
R  .
Players: Alice (3 chips) Bob (1 chips) Cedric (3 chips)
Current player is Cedric (3 chips)
> r
.  .  C
Players: Alice (3 chips) Bob (1 chips) Cedric (2 chips)
Current player is Alice (3 chips)
> r
C  .  .
Players: Alice (2 chips) Bob (1 chips) Cedric (2 chips)
Current player is Bob (1 chips)
> r
C
Players: Alice (2 chips) Bob (0 chips) Cedric (2 chips)
Current player is Cedric (2 chips)
> r
.  .
Players: Alice (2 chips) Bob (0 chips) Cedric (2 chips)
Current player is Alice (2 chips)
> r
.  C
Players: Alice (1 chips) Bob (0 chips) Cedric (2 chips)
Current player is Bob (0 chips)
> r

Players: Alice (1 chips) Bob (0 chips) Cedric (2 chips)
Current player is Cedric (2 chips)
> r
C  .
Players: Alice (1 chips) Bob (0 chips) Cedric (1 chips)
Current player is Alice (1 chips)
> r
L
Players: Alice (0 chips) Bob (0 chips) Cedric (2 chips)
Game over! Winner is Cedric (2 chips)
`);
});
