// The questions by which a table corrects its game.

import { sum } from '../../../../core/numbers';
import { createChoiceSetting, createIntegerSetting } from '../../../../core/Setting';
import { formatCount } from '../../../../text/format';
import { shortenNames, toDrawable } from '../../../../text/text';
import type { ViewContext } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField, createSettingField, type FormField } from '../../../../ui/widgets/FormField';
import { TextField } from '../../../../ui/widgets/TextField';
import type { LCRCommand } from '../../model/commands';
import { getHouseRules } from '../../model/houseRules';
import type { LCRGame } from '../../model/LCRGame';
import { getOccupiedSeats, type Turn } from '../../model/TableState';
import { parseRoll } from '../../parsing';
import { DIGIT_MAPPING_SETTING } from '../../settings';
import { turnsOf } from './narration';

/** A table that takes corrections. */
export interface Correctable {
  readonly game: LCRGame;
  readonly realDice: boolean;
  /** Gives the game as it is after the command. One that is refused throws. */
  play(command: LCRCommand): LCRGame;
}

export function putRight(context: ViewContext, table: Correctable): void {
  const { game } = table;
  const rolls = turnsOf(game).filter(({ faces }) => faces.length > 0);
  const isMidTurn = game.standing.wilds > 0;
  const choices = [
    { label: 'Edit a roll', isDisabled: rolls.length === 0, run: () => pickRoll(context, table, rolls) },
    { label: 'Set the chips', isDisabled: isMidTurn, run: () => setChips(context, table) },
    { label: 'Record the winner', isDisabled: isMidTurn, run: () => recordWinner(context, table) },
    { label: 'A player leaves', isDisabled: isMidTurn || game.isOver, run: () => leave(context, table) },
  ];
  const text = 'Each can be undone. The game still counts for wins and money, but not for luck.';
  context.open(new Dialog(context, 'Fix the game', [text], choices));
}

function nameAt({ table }: LCRGame, seat: number): string {
  return toDrawable(table.players[seat]);
}

/** A command that is refused leaves the form open, with the reason. */
function ask(
  context: ViewContext,
  table: Correctable,
  title: string,
  fields: FormField[],
  command: () => LCRCommand,
): void {
  const run = (): void => {
    const { spareRolls, isOver } = table.play(command());
    context.back();
    const isRetyped = table.realDice && !isOver;
    if (spareRolls > 0)
      context.notify(
        isRetyped
          ? 'The next roll no longer fits. Type it again, then redo any after it.'
          : `Dropped ${formatCount(spareRolls, 'later roll')} that no longer fit.`,
      );
  };
  context.open(new Form({ title, fields, submit: { label: 'Save', run } }));
}

function pickRoll(context: ViewContext, table: Correctable, rolls: readonly Turn[]): void {
  const choices = rolls.toReversed().map((turn) => ({
    label: `${String(turn.number).padStart(3)}  ${turn.faces.join(' ').padEnd(5)}  ${nameAt(table.game, turn.seat)}`,
    run: () => editRoll(context, table, turn),
  }));
  context.open(new Dialog(context, 'Dice log: edit which roll?', [], choices));
}

function editRoll(context: ViewContext, table: Correctable, { number, seat, faces }: Turn): void {
  const editor = new TextField(faces.join(''), 16);
  const getHelp = (): string =>
    `Type the ${formatCount(faces.length, 'face')} really rolled. Later rolls are kept where they still fit.`;
  ask(
    context,
    table,
    `Turn ${number}: ${nameAt(table.game, seat)}`,
    [{ label: 'Faces', getHelp, editor }],
    () => ({
      edit: number,
      to: parseRoll(editor.text, table.game.table.rules, context.settings.get(DIGIT_MAPPING_SETTING)),
    }),
  );
}

function setChips(context: ViewContext, table: Correctable): void {
  const { game } = table;
  const chips = [...game.standing.chips];
  const total = sum(chips) + game.standing.pot;
  const draft = { seat: game.standing.seat };
  const getHelp = (): string =>
    sum(chips) > total
      ? `That is more than the ${total} chips in the game.`
      : `The pot has the rest: ${formatCount(total - sum(chips), 'chip')}.`;
  const counts = shortenNames(game.table.players.map(toDrawable), 24).map((label, seat): FormField => {
    if (!getOccupiedSeats(game.standing).includes(seat))
      return { label, getValue: () => '(has left)', getHelp };
    const setting = createIntegerSetting({ key: 'chips', label, help: '' }, 0, {
      min: 0,
      max: total,
    });
    return {
      ...createSettingField(setting, { get: () => chips[seat], set: (held) => void (chips[seat] = held) }),
      getHelp,
    };
  });
  const next = createChoiceSetting(
    { key: 'seat', label: 'Rolls next', help: 'Whose turn it is.' },
    getOccupiedSeats(game.standing),
    (seat) => nameAt(game, seat),
  );
  const fields = [...counts, { ...createDraftField(next, draft, 'seat'), heading: '' }];
  ask(context, table, 'The chips on the table', fields, () => ({ chips, seat: draft.seat }));
}

/** Returns a choice for every seat, so that a player who has left does not move the others' rows. */
function seatChoices(game: LCRGame, choose: (seat: number) => void): Choice[] {
  return game.table.players.map((_, seat) => ({
    label: nameAt(game, seat),
    isDisabled: !getOccupiedSeats(game.standing).includes(seat),
    run: () => choose(seat),
  }));
}

function recordWinner(context: ViewContext, table: Correctable): void {
  const { game } = table;
  const nobody = {
    label: 'Nobody: the pot rolls over',
    isDisabled: !getHouseRules(game.table.rules).needsDots,
    run: () => table.play({ winner: null }),
  };
  const choices = [...seatChoices(game, (winner) => table.play({ winner })), nobody];
  context.open(new Dialog(context, 'Who won?', [], choices));
}

function leave(context: ViewContext, table: Correctable): void {
  const choices = seatChoices(table.game, (seat) => table.play({ leave: seat }));
  const text = table.game.canWithdraw
    ? 'Nobody has rolled yet, so they pay nothing for this game.'
    : 'Their chips go to the pot.';
  context.open(new Dialog(context, 'Who leaves?', [text], choices));
}
