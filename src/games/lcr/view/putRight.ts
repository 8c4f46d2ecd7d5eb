// The questions by which a table corrects its game.

import { sum } from '../../../core/numbers';
import { amount, choice } from '../../../core/Setting';
import { counted } from '../../../text/format';
import { drawable, truncated } from '../../../text/text';
import type { Display } from '../../../ui/View';
import { Dialog } from '../../../ui/widgets/Dialog';
import { draftField, type Field, settingField } from '../../../ui/widgets/fields';
import { Form } from '../../../ui/widgets/Form';
import { TextField } from '../../../ui/widgets/TextField';
import type { LCRCommand } from '../model/commands';
import { rulesOf } from '../model/houseRules';
import type { LCRGame } from '../model/LCRGame';
import { seatedAt } from '../model/table';
import type { Turn } from '../model/Turn';
import { DIGITS } from '../settings';
import { parseRoll } from '../typed';
import { turnsOf } from './narration';

/** A table that takes corrections. */
export interface Correctable {
  readonly game: LCRGame;
  readonly realDice: boolean;
  /** Gives the game as it is after the command. One that is refused throws. */
  play(command: LCRCommand): LCRGame;
}

export function putRight(shell: Display, table: Correctable): void {
  const { game } = table;
  const rolls = turnsOf(game).filter(({ faces }) => faces.length > 0);
  const isBetweenTurns = game.standing.wilds === 0;
  const choices = [
    rolls.length > 0 && { label: 'Edit a roll', run: () => pickRoll(shell, table, rolls) },
    isBetweenTurns && { label: 'Set the chips', run: () => setChips(shell, table) },
    isBetweenTurns && { label: 'Record the winner', run: () => recordWinner(shell, table) },
    isBetweenTurns && !game.isOver && { label: 'A player leaves', run: () => leave(shell, table) },
  ].filter((one) => one !== false);
  const text = 'Each can be undone. The game still counts for wins and money, but not for luck.';
  shell.open(new Dialog(shell, 'Fix the game', [text], choices));
}

function nameAt({ table }: LCRGame, seat: number): string {
  return drawable(table.players[seat]);
}

/** A command that is refused leaves the form open, with the reason. */
function ask(
  shell: Display,
  table: Correctable,
  title: string,
  fields: Field[],
  command: () => LCRCommand,
): void {
  const run = (): void => {
    const { spareRolls, isOver } = table.play(command());
    shell.back();
    const isRetyped = table.realDice && !isOver;
    if (spareRolls > 0)
      shell.notify(
        isRetyped
          ? 'The next roll no longer fits. Type it again, then redo any after it.'
          : `Dropped ${counted(spareRolls, 'later roll')} that no longer fit.`,
      );
  };
  shell.open(new Form({ title, fields, submit: { label: 'Save', run } }));
}

function pickRoll(shell: Display, table: Correctable, rolls: readonly Turn[]): void {
  const choices = rolls.toReversed().map((turn) => ({
    label: `${String(turn.number).padStart(3)}  ${turn.faces.join(' ').padEnd(5)}  ${nameAt(table.game, turn.seat)}`,
    run: () => editRoll(shell, table, turn),
  }));
  shell.open(new Dialog(shell, 'Dice log: edit which roll?', [], choices));
}

function editRoll(shell: Display, table: Correctable, { number, seat, faces }: Turn): void {
  const editor = new TextField(faces.join(''), 16);
  const help = (): string =>
    `Type the ${counted(faces.length, 'face')} really rolled. Later rolls are kept where they still fit.`;
  ask(
    shell,
    table,
    `Turn ${number}: ${nameAt(table.game, seat)}`,
    [{ label: 'Faces', help, editor }],
    () => ({
      edit: number,
      to: parseRoll(editor.text, table.game.table.rules, shell.settings.get(DIGITS)),
    }),
  );
}

function setChips(shell: Display, table: Correctable): void {
  const { game } = table;
  const chips = [...game.standing.chips];
  const total = sum(chips) + game.standing.pot;
  const draft = { seat: game.standing.seat };
  const help = (): string =>
    sum(chips) > total
      ? `That is more than the ${total} chips in the game.`
      : `The pot has the rest: ${counted(total - sum(chips), 'chip')}.`;
  const counts = seatedAt(game.standing).map((seat) => {
    const setting = amount({ key: 'chips', label: truncated(nameAt(game, seat), 24), help: '' }, 0, {
      min: 0,
      max: total,
    });
    return {
      ...settingField(setting, { get: () => chips[seat], set: (held) => void (chips[seat] = held) }),
      help,
    };
  });
  const next = choice(
    { key: 'seat', label: 'Rolls next', help: 'Whose turn it is.' },
    seatedAt(game.standing),
    (seat) => nameAt(game, seat),
  );
  const fields = [...counts, { ...draftField(next, draft, 'seat'), heading: '' }];
  ask(shell, table, 'The chips on the table', fields, () => ({ chips, seat: draft.seat }));
}

function recordWinner(shell: Display, table: Correctable): void {
  const { game } = table;
  const winners = [...seatedAt(game.standing), ...(rulesOf(game.table.rules).needsDots ? [null] : [])];
  const choices = winners.map((winner) => ({
    label: winner === null ? 'Nobody: the pot rolls over' : nameAt(game, winner),
    run: () => table.play({ winner }),
  }));
  shell.open(new Dialog(shell, 'Who won?', [], choices));
}

function leave(shell: Display, table: Correctable): void {
  const choices = seatedAt(table.game.standing).map((seat) => ({
    label: nameAt(table.game, seat),
    run: () => table.play({ leave: seat }),
  }));
  const text = table.game.canWithdraw
    ? 'Nobody has rolled yet, so they pay nothing for this game.'
    : 'Their chips go to the pot.';
  shell.open(new Dialog(shell, 'Who leaves?', [text], choices));
}
