import { defineKey, withoutRepeat } from '../../ui/bindings';
import { Keymap } from '../../ui/Keymap';

/** The keys of the table, which the player can rebind. */
export const TABLE_KEYS = new Keymap('lcr', 'LCR', [
  defineKey('roll', 'space enter r', 'Roll', 'roll'),
  defineKey('again', 'n', 'Play again', 'play again'),
  withoutRepeat(defineKey('autoplay', 'a', 'Autoplay', 'autoplay')),
  defineKey('undo', 'u', 'Undo a roll', 'undo'),
  defineKey('redo', 'y', 'Redo it', 'redo'),
  defineKey('correct', 'e', 'Fix a roll, the chips, the winner or a leaver', 'fix'),
  defineKey('actions', 'right', 'List these actions', 'more'),
  withoutRepeat(defineKey('odds', 'o', 'Show or hide the odds', 'odds')),
  defineKey('ledger', 'm', 'The ledger: wins and money', 'ledger'),
  defineKey('up', 'up pageup', 'Scroll the dice log back'),
  defineKey('down', 'down pagedown', 'Scroll it on'),
]);

export type TableKey = (typeof TABLE_KEYS.defaults)[number]['id'];

/** The keys for typing the faces of real dice. */
export const FACE_KEYS = [
  defineKey('L', 'l', 'Real dice: an L', 'face'),
  defineKey('C', 'c *', 'Real dice: a C', 'face'),
  defineKey('R', 'r', 'Real dice: an R', 'face'),
  defineKey('.', '. d', 'Real dice: a dot', 'face'),
  defineKey('W', 'w', 'Real dice: a W', 'face'),
  defineKey('digit', '1 2 3 4 5 6', 'Real dice: an ordinary die'),
  withoutRepeat(defineKey('roll', 'a', 'Real dice: the app rolls this one', 'app rolls')),
  defineKey('erase', 'backspace', 'Take a face back', 'erase'),
  defineKey('up', 'up', 'Turn the next die one way'),
  defineKey('down', 'down', 'Turn it the other way'),
  defineKey('accept', 'enter', 'Accept that face'),
];

/** The keys for choosing whom a W takes a chip from. */
export const VICTIM_KEYS = [
  defineKey('up', 'up left', 'Wild: the player before', 'choose'),
  defineKey('down', 'down right', 'Wild: the next player', 'choose'),
  defineKey('take', 'enter space', 'Wild: take their chip', 'take'),
];

/**
 * The keys for money during a game. They are not in `TABLE_KEYS`, so that a player who has given one of them to another
 * action keeps it.
 */
export const MONEY_KEYS = [
  defineKey('buyIn', 'b', 'Buy in: a player who is out, or a latecomer', 'buy in'),
  defineKey('leave', 'x', 'A player leaves, and settles up', 'leave'),
];

/** The keys for picking the winner at a table that records winners only. */
export const WINNER_KEYS = [
  withoutRepeat(defineKey('number', '1 2 3 4 5 6 7 8 9 0', 'Winners only: the player with that number won')),
  defineKey('nobody', '-', 'Winners only: nobody won, under dot to win'),
  defineKey('up', 'up', 'Winners only: the player before', 'choose'),
  defineKey('down', 'down', 'Winners only: the next player', 'choose'),
  withoutRepeat(defineKey('accept', 'enter', 'Winners only: the chosen player won', 'won')),
];
