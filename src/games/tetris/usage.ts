import type { Options } from 'yargs';
import { flag, json, text, type Usage, words } from '../../command/Usage';
import { listed } from '../../text/format';
import { BOT_MODES, BY_PREFERENCE, optionsOf } from './modeFlags';
import { MODES } from './modes';
import type { NamedMode } from './modes/Mode';
import { DRILL, type Option } from './modes/options';
import { TRAINERS } from './training/all';

function modeFlag([first, ...rest]: readonly { readonly name: string }[]): Options {
  return text(listed([`${first.name} (the default)`, ...rest.map(({ name }) => name)]));
}

function modeOptions(
  modes: readonly NamedMode[],
  isWanted: (option: Option) => boolean = () => true,
): Usage['options'] {
  const options = optionsOf(modes).filter(isWanted);
  return Object.fromEntries(
    options.map(({ key, usage, fallback }) => [
      key,
      typeof fallback === 'boolean' ? flag(usage) : text(usage),
    ]),
  );
}

export const TETRIS_USAGES: readonly Usage[] = [
  {
    name: 'tetris',
    describe: 'Play Tetris',
    options: {
      mode: modeFlag([...BY_PREFERENCE, ...TRAINERS]),
      topic: text('Trainers: deal only this kind; with --board, a new opener'),
      ...modeOptions(MODES),
      race: text('Play beside this replay, on the same pieces'),
      queue: words('Fix the first pieces, as in TSZ'),
      board: text('Start from a fumen or a picture of a board, or a file with one'),
      page: text('Which page of that fumen, from 1'),
      hold: text('Start with this piece in hold'),
      das: text('Milliseconds before a held direction repeats'),
      arr: text('Milliseconds between repeats; 0 goes to the wall'),
      'soft-drop': text('Soft drop as a multiple of gravity; 0 goes to the floor'),
    },
    examples: [
      ['$0 tetris --mode sprint', '40 lines on the clock'],
      ['$0 tetris --opponent 3', 'Against the computer'],
    ],
  },
  {
    name: 'pc',
    describe: 'Count or find the perfect clears of a Tetris board',
    repeatable: ['pattern'],
    options: {
      board: text('A fumen or a picture of a board, or a file with one; empty by default'),
      page: text('Which page of that fumen, from 1'),
      pattern: words(
        "Count which of these queues can clear it, as in 'T,*p4'. For several patterns repeat it, put ; between them, or name a file",
      ),
      queue: words('Show how this queue clears it, as in TLIJ'),
      lines: text('Rows to clear, from 1 to 6; 4 by default'),
      'no-hold': flag('Play without hold'),
      'use-hold': flag("Play with hold, although the fumen's comment forbids it"),
      'half-turns': flag('Allow half turns'),
      json,
    },
    examples: [
      ['$0 pc --queue TLIJOSZTLIJ', 'One way to clear, with its fumen'],
      ["$0 pc --board b.txt --pattern '*p4'", 'How often does it clear?'],
    ],
  },
  {
    name: 'review',
    positional: '<file>',
    describe: "Print a finished Tetris game's costliest mistakes",
    options: {
      file: { ...text('The game to review'), hidden: true },
      player: text('Whose board in a match or race; the first by default'),
      round: text('In a match, only this round; all by default'),
      json,
    },
    examples: [
      ['$0 review game.jsonl', 'What to do better, and why'],
      ['$0 review match.jsonl --player Bo', "Bo's mistakes, in every round"],
    ],
  },
  {
    name: 'bot',
    describe: 'Let the computer play Tetris, without a screen',
    options: {
      mode: modeFlag(BOT_MODES),
      pieces: text('At most this many; 500 by default in Zen'),
      ...modeOptions(BOT_MODES, (option) => option.isAsked === true && option !== DRILL),
      out: text('Save its replay to this file'),
      json,
      tbp: flag('Speak the Tetris Bot Protocol, for another program to host'),
    },
    examples: [['$0 bot --mode sprint --out b.jsonl', 'A replay to learn from']],
  },
  {
    name: 'duel',
    describe: 'Play two Tetris bots against each other',
    options: {
      against: text("An outside bot's command, or its name in the settings"),
      bot: text('The same for the first bot; ours by default'),
      rounds: text('How many; 10 by default'),
      pieces: text('A round is drawn after this many each; 1,000 by default'),
      ms: text('Milliseconds to think about a piece; 30 by default'),
      out: text("Save each round's replay in this folder"),
      json,
    },
    examples: [['$0 duel --against ./my-bot', 'Is yours stronger than ours?']],
  },
];
