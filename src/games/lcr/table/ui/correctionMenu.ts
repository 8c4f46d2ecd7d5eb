// The menus and forms in which the players correct a game.

import { sum } from '../../../../core/numbers';
import { createChoiceSetting, createIntegerSetting } from '../../../../core/Setting';
import { formatCount } from '../../../../text/format';
import { shortenNames, toDrawable } from '../../../../text/text';
import { catchInputError, type ViewContext } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField, createSettingField, type FormField } from '../../../../ui/widgets/FormField';
import { TextField } from '../../../../ui/widgets/TextField';
import type { PlayableTable } from '../../ledger/ledgerCommands';
import type { LCRCommand } from '../../model/commands';
import { getHouseRules } from '../../model/houseRules';
import type { LcrModel } from '../../model/LcrModel';
import { getOccupiedSeats, type Turn } from '../../model/TableState';
import { getTurns } from '../../model/turns';
import { parseRoll } from '../../parsing';
import { DIGIT_MAPPING_SETTING } from '../../settings';
import { canBuyIn, openBuyInPicker } from './buyInDialogs';
import { canLeave, openLeaverPicker } from './leaverDialogs';
import { NOBODY_LABEL } from './winnersPanes';

/** Opens the menu to edit a roll, set the chips, record the winner, remove a player or buy in. */
export function openCorrectionMenu(context: ViewContext, table: PlayableTable): void {
  const { game } = table;
  const rolls = getTurns(game).filter(({ faces }) => faces.length > 0);
  const isMidTurn = game.standing.wilds > 0;
  const choices = [
    {
      label: 'Edit a roll',
      isDisabled: rolls.length === 0,
      run: () => openRollPicker(context, table, rolls),
    },
    {
      label: 'Set the chips',
      isDisabled: isMidTurn || game.table.winnersOnly,
      run: () => openChipsForm(context, table),
    },
    { label: 'Record the winner', isDisabled: isMidTurn, run: () => openWinnerPicker(context, table) },
    {
      label: 'A player leaves',
      isDisabled: !canLeave(game),
      run: () => openLeaverPicker(context, table),
    },
    { label: 'A player buys in', isDisabled: !canBuyIn(game), run: () => openBuyInPicker(context, table) },
  ];
  const text = 'Each can be undone. The game still counts for wins and money, but not for luck.';
  context.open(new Dialog(context, 'Fix the game', [text], choices));
}

function getDrawableName({ table }: LcrModel, seat: number): string {
  return toDrawable(table.players[seat]);
}

/** Opens a form that plays a command. If the command is refused, the form stays open and shows the reason. */
function openCommandForm(
  context: ViewContext,
  table: PlayableTable,
  title: string,
  fields: FormField[],
  getCommand: () => LCRCommand,
): void {
  const run = (): void => {
    const { spareRolls, isOver } = table.play(getCommand());
    context.back();
    const isRetyped = table.evening.realDice && !isOver;
    if (spareRolls > 0)
      context.notify(
        isRetyped
          ? 'The next roll no longer fits. Type it again, then redo any after it.'
          : `Dropped ${formatCount(spareRolls, 'later roll')} that no longer fit.`,
      );
  };
  context.open(new Form({ title, fields, submit: { label: 'Save', run } }));
}

function openRollPicker(context: ViewContext, table: PlayableTable, rolls: readonly Turn[]): void {
  const choices = rolls.toReversed().map((turn) => ({
    label: `${String(turn.number).padStart(3)}  ${turn.faces.join(' ').padEnd(5)}  ${getDrawableName(table.game, turn.seat)}`,
    run: () => openRollForm(context, table, turn),
  }));
  context.open(new Dialog(context, 'Dice log: edit which roll?', [], choices));
}

function openRollForm(context: ViewContext, table: PlayableTable, { number, seat, faces }: Turn): void {
  const editor = new TextField(faces.join(''), 16);
  const getHelp = (): string =>
    `Type the ${formatCount(faces.length, 'face')} really rolled. Later rolls are kept where they still fit.`;
  openCommandForm(
    context,
    table,
    `Turn ${number}: ${getDrawableName(table.game, seat)}`,
    [{ label: 'Faces', getHelp, editor }],
    () => ({
      edit: number,
      to: parseRoll(editor.text, table.game.table.rules, context.settings.get(DIGIT_MAPPING_SETTING)),
    }),
  );
}

function openChipsForm(context: ViewContext, table: PlayableTable): void {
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
      ...createSettingField(setting, { get: () => chips[seat], set: (count) => void (chips[seat] = count) }),
      getHelp,
    };
  });
  const nextRollerSetting = createChoiceSetting(
    { key: 'seat', label: 'Rolls next', help: 'Whose turn it is.' },
    getOccupiedSeats(game.standing),
    (seat) => getDrawableName(game, seat),
  );
  const fields = [...counts, { ...createDraftField(nextRollerSetting, draft, 'seat'), heading: '' }];
  openCommandForm(context, table, 'The chips on the table', fields, () => ({ chips, seat: draft.seat }));
}

/** Returns a choice for every seat, so that a player who has left does not move the others' rows. */
function createSeatChoices(game: LcrModel, choose: (seat: number) => void): Choice[] {
  return game.table.players.map((_, seat) => ({
    label: getDrawableName(game, seat),
    isDisabled: !getOccupiedSeats(game.standing).includes(seat),
    run: () => choose(seat),
  }));
}

function openWinnerPicker(context: ViewContext, table: PlayableTable): void {
  const { game } = table;
  const pick = (winner: number | null): void => void catchInputError(context, () => table.play({ winner }));
  const nobody = {
    label: NOBODY_LABEL,
    isDisabled: !getHouseRules(game.table.rules).needsDots,
    run: () => pick(null),
  };
  const choices = [...createSeatChoices(game, pick), nobody];
  context.open(new Dialog(context, 'Who won?', [], choices));
}
