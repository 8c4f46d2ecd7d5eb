import { wrapIndex } from '../../../../core/numbers';
import { toDrawable } from '../../../../text/text';
import type { AppContext, View } from '../../../../ui/View';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField, createSettingField, type FormField } from '../../../../ui/widgets/FormField';
import { TextField } from '../../../../ui/widgets/TextField';
import { formatDigitMapping, parseDigitMapping } from '../../DigitMapping';
import { type Evening, getDefaultCurrency, withTableOptions } from '../../ledger/Evening';
import { formatChipValue, parseStake } from '../../ledger/Stake';
import { describeHouseRules, describePassDirection, type PassDirection } from '../../model/houseRules';
import { MAX_PLAYER_NAME_LENGTH, PLAYER_COUNT_RANGE } from '../../model/LcrSetup';
import { parsePlayers, splitPlayerNames } from '../../parsing';
import { saveGroup } from '../../season/groups';
import { DIGIT_MAPPING_SETTING, HOUSE_RULE_SETTING, STARTING_CHIPS_SETTING } from '../../settings';
import { PASS_DIRECTION_SETTING, REAL_DICE_SETTING, STAKE_SETTING } from '../../tableOptions';

export interface TableQuestion {
  readonly title: string;
  readonly namesHelp: string;
  /** The game as it would be with nothing changed. */
  readonly offer: Evening;
  /** The same with other players, who may have another first roller. */
  seated(players: readonly string[]): Evening;
  start(evening: Evening): void;
}

/** Everything about a game that is agreed before it: the first of an evening, or a later one. */
export function tableForm({ settings, store }: AppContext, question: TableQuestion): View {
  const { table, realDice, stake, ledger } = question.offer;
  const draft = { chips: table.chips, rules: table.rules, realDice };
  const names = new TextField(
    table.players.join(', '),
    (PLAYER_COUNT_RANGE.max + 1) * (MAX_PLAYER_NAME_LENGTH + 2),
  );
  const offeredStake = stake ? formatChipValue(1, stake) : '';
  const money = new TextField(offeredStake, 20, 'none');
  const digits = new TextField(formatDigitMapping(settings.get(DIGIT_MAPPING_SETTING)), 24);
  const group = new TextField(question.offer.group ?? '', MAX_PLAYER_NAME_LENGTH + 10, 'none');
  let chosenPass = table.pass;
  let chosenFirst: string | undefined;
  // Printed rules pass real dice to the left. An evening under way goes on as it began.
  const pass = (): PassDirection => chosenPass ?? (draft.realDice && ledger.games === 0 ? 'left' : 'right');
  const first = (players: readonly string[]): number =>
    chosenFirst && players.includes(chosenFirst)
      ? players.indexOf(chosenFirst)
      : question.seated(players).table.first;

  const fields: FormField[] = [
    { label: 'Players', getHelp: () => question.namesHelp, editor: names },
    createDraftField(STARTING_CHIPS_SETTING, draft, 'chips'),
    {
      ...createDraftField(HOUSE_RULE_SETTING, draft, 'rules'),
      getHelp: () => describeHouseRules(draft.rules).summary,
    },
    createDraftField(REAL_DICE_SETTING, draft, 'realDice'),
    { label: STAKE_SETTING.label, getHelp: () => STAKE_SETTING.help, editor: money },
    {
      ...createSettingField(PASS_DIRECTION_SETTING, { get: pass, set: (value) => void (chosenPass = value) }),
      getHelp: () => describePassDirection({ pass: pass() }),
    },
    {
      label: 'First roller',
      getHelp: () => 'Who starts this game.',
      getValue: () => {
        const players = splitPlayerNames(names.text);
        return toDrawable(players[first(players)] ?? '');
      },
      step: (direction) => {
        const players = parsePlayers(names.text);
        chosenFirst = players[wrapIndex(first(players) + direction, players.length)];
      },
    },
    {
      label: 'Dice 1 to 6',
      getHelp: () =>
        'What the numbers mean, if you roll ordinary dice. Under Wild the first dot is the W, unless you type one.',
      editor: digits,
    },
    {
      label: 'Group',
      getHelp: () =>
        'A name to remember these players and options by. It replaces what that group had before.',
      editor: group,
    },
  ];
  const run = (): void => {
    const players = parsePlayers(names.text);
    const chosen =
      money.text === offeredStake ? stake : parseStake(money.text, getDefaultCurrency(question.offer));
    const terms = { ...draft, stake: chosen, pass: pass(), first: first(players) };
    const evening = withTableOptions(question.seated(players), terms);
    const mapping = parseDigitMapping(digits.text);
    if (mapping !== settings.get(DIGIT_MAPPING_SETTING)) settings.set(DIGIT_MAPPING_SETTING, mapping);
    // Somebody going home early has not left the group.
    if (ledger.games > 0 && group.text === question.offer.group) question.start(evening);
    else if (group.text.trim()) question.start(saveGroup(store, group.text, evening));
    else question.start({ ...evening, group: undefined });
  };
  return new Form({ title: question.title, fields, submit: { label: 'Start', run } });
}

export function setupForm(context: AppContext, offer: Evening, start: (evening: Evening) => void): View {
  return tableForm(context, {
    title: 'Set up a table',
    namesHelp: `Names in the order they roll, with commas between them, or a number from ${PLAYER_COUNT_RANGE.min} to ${PLAYER_COUNT_RANGE.max}. Typing replaces these.`,
    offer,
    seated: (players) => ({ ...offer, table: { ...offer.table, players } }),
    start,
  });
}
