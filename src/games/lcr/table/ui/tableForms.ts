import { wrapIndex } from '../../../../core/numbers';
import { createChoiceSetting } from '../../../../core/Setting';
import { toDrawable } from '../../../../text/text';
import type { AppContext, View } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField, createSettingField, type FormField } from '../../../../ui/widgets/FormField';
import { TextField } from '../../../../ui/widgets/TextField';
import { formatDigitMapping, parseDigitMapping } from '../../DigitMapping';
import {
  diffPlayers,
  type Evening,
  getDefaultCurrency,
  renameInLedger,
  withTableOptions,
} from '../../ledger/Evening';
import { formatChipValue, parseStake } from '../../ledger/Stake';
import { describeHouseRules, describePassDirection, type PassDirection } from '../../model/houseRules';
import { isMatchingName, MAX_PLAYER_NAME_LENGTH, PLAYER_COUNT_RANGE } from '../../model/LcrSetup';
import { parsePlayers, splitPlayerNames } from '../../parsing';
import { saveGroup } from '../../season/groups';
import { DIGIT_MAPPING_SETTING, HOUSE_RULE_SETTING, STARTING_CHIPS_SETTING } from '../../settings';
import {
  BUY_INS_SETTING,
  CASH_SETTING,
  PASS_DIRECTION_SETTING,
  REAL_DICE_SETTING,
  STAKE_SETTING,
  WINNERS_ONLY_SETTING,
} from '../../tableOptions';

/** The choices for keeping score, each with its help. */
const SCORING_MODES = {
  'every roll': 'The app rolls, or you type real dice. It counts the chips and shows the odds.',
  'winners only': 'Play with your own dice and no typing. After each game, press one key for the winner.',
  phones: 'Shows a QR code. Each player rolls on their own phone, or taps the faces of real dice there.',
};
export type ScoringMode = keyof typeof SCORING_MODES;
const SCORING_MODE_SETTING = createChoiceSetting(
  { key: 'scoringMode', label: WINNERS_ONLY_SETTING.label, help: '' },
  Object.keys(SCORING_MODES) as ScoringMode[],
);

type StartHandler = (evening: Evening, scoringMode: ScoringMode) => void;

interface TableFormOptions {
  readonly title: string;
  readonly namesHelp: string;
  /** The game as it would be if nothing were changed. */
  readonly initial: Evening;
  /** Returns that game with other players, who may have a different first roller. */
  withPlayers(players: readonly string[]): Evening;
  /** Whether phones are at the table now. */
  readonly hasPhones: boolean;
  readonly start: StartHandler;
}

/** Returns the form for the players and options of a game, whether it is the first of an evening or a later game. */
function createTableForm({ settings, store }: AppContext, options: TableFormOptions): View {
  const { table, realDice, stake, cash = false, ledger } = options.initial;
  const { chips, rules, buyIns = BUY_INS_SETTING.fallback } = table;
  const draft = { chips, rules, realDice, cash, buyIns };
  const choice: { scoringMode: ScoringMode } = {
    scoringMode: table.winnersOnly ? 'winners only' : options.hasPhones ? 'phones' : 'every roll',
  };
  const namesField = new TextField(
    table.players.join(', '),
    (PLAYER_COUNT_RANGE.max + 1) * (MAX_PLAYER_NAME_LENGTH + 2),
  );
  const initialStakeText = stake ? formatChipValue(1, stake) : '';
  const stakeField = new TextField(initialStakeText, 20, 'none');
  const digitsField = new TextField(formatDigitMapping(settings.get(DIGIT_MAPPING_SETTING)), 24);
  const groupField = new TextField(options.initial.group ?? '', MAX_PLAYER_NAME_LENGTH + 10, 'none');
  let chosenPass = table.pass;
  let chosenFirst: string | undefined;
  // The printed rules pass real dice to the left. An evening whose rolls have been followed keeps its direction.
  const defaultsToLeft = ledger.games === 0 || table.winnersOnly;
  const getPassDirection = (): PassDirection =>
    chosenPass ?? (draft.realDice && defaultsToLeft ? 'left' : 'right');
  const getFirstSeat = (players: readonly string[]): number =>
    chosenFirst && players.includes(chosenFirst)
      ? players.indexOf(chosenFirst)
      : options.withPlayers(players).table.first;

  const fields: FormField[] = [
    { label: 'Players', getHelp: () => options.namesHelp, editor: namesField },
    { label: STAKE_SETTING.label, getHelp: () => STAKE_SETTING.help, editor: stakeField },
    {
      ...createDraftField(SCORING_MODE_SETTING, choice, 'scoringMode'),
      getHelp: () => SCORING_MODES[choice.scoringMode],
    },
    createDraftField(REAL_DICE_SETTING, draft, 'realDice'),
    createDraftField(CASH_SETTING, draft, 'cash'),
    {
      ...createDraftField(STARTING_CHIPS_SETTING, draft, 'chips'),
      heading: 'More options, if you want them',
    },
    {
      ...createDraftField(HOUSE_RULE_SETTING, draft, 'rules'),
      getHelp: () => describeHouseRules(draft.rules).summary,
    },
    createDraftField(BUY_INS_SETTING, draft, 'buyIns'),
    {
      ...createSettingField(PASS_DIRECTION_SETTING, {
        get: getPassDirection,
        set: (value) => void (chosenPass = value),
      }),
      getHelp: () => describePassDirection({ pass: getPassDirection() }),
    },
    {
      label: 'First roller',
      getHelp: () => 'Who starts this game.',
      getValue: () => {
        const players = splitPlayerNames(namesField.text);
        return toDrawable(players[getFirstSeat(players)] ?? '');
      },
      step: (direction) => {
        const players = parsePlayers(namesField.text);
        chosenFirst = players[wrapIndex(getFirstSeat(players) + direction, players.length)];
      },
    },
    {
      label: DIGIT_MAPPING_SETTING.label,
      getHelp: () =>
        'What 1 to 6 mean, if you roll ordinary dice. Under Wild the first dot is the W, unless you type one.',
      editor: digitsField,
    },
    {
      label: 'Group',
      getHelp: () =>
        'A name to remember these players and options by. It replaces what that group had before.',
      editor: groupField,
    },
  ];
  const submit = (): void => {
    const players = parsePlayers(namesField.text);
    const chosenStake =
      stakeField.text === initialStakeText
        ? stake
        : parseStake(stakeField.text, getDefaultCurrency(options.initial));
    const tableOptions = {
      ...draft,
      stake: chosenStake,
      winnersOnly: choice.scoringMode === 'winners only',
      // A table that enters no rolls chooses its direction once it does.
      pass: choice.scoringMode === 'winners only' ? chosenPass : getPassDirection(),
      first: getFirstSeat(players),
    };
    const evening = withTableOptions(options.withPlayers(players), tableOptions);
    const mapping = parseDigitMapping(digitsField.text);
    if (mapping !== settings.get(DIGIT_MAPPING_SETTING)) settings.set(DIGIT_MAPPING_SETTING, mapping);
    // A player who goes home early has not left the group, so the saved group is not changed.
    if (ledger.games > 0 && groupField.text === options.initial.group)
      options.start(evening, choice.scoringMode);
    else if (groupField.text.trim())
      options.start(saveGroup(store, groupField.text, evening), choice.scoringMode);
    else options.start({ ...evening, group: undefined }, choice.scoringMode);
  };
  return new Form({ title: options.title, fields, submit: { label: 'Start', run: submit } });
}

/** Returns the form for the first game of an evening. */
export function createSetupForm(context: AppContext, initial: Evening, start: StartHandler): View {
  return createTableForm(context, {
    title: 'Set up a table',
    namesHelp: `Names in the order they roll, with commas between them, or a number from ${PLAYER_COUNT_RANGE.min} to ${PLAYER_COUNT_RANGE.max}. Typing replaces these.`,
    initial,
    hasPhones: false,
    withPlayers: (players) => ({ ...initial, table: { ...initial.table, players } }),
    start,
  });
}

/**
 * Opens the form that changes the next game. `withPlayers` returns that game for the given players, with everything
 * else unchanged.
 */
export function openChangeTableForm(
  context: AppContext,
  previousPlayers: readonly string[],
  hasPhones: boolean,
  withPlayers: (players: readonly string[]) => Evening,
  start: StartHandler,
): void {
  const closeAndStart: StartHandler = (evening, scoringMode) => {
    context.back();
    start(evening, scoringMode);
  };
  context.open(
    createTableForm(context, {
      title: 'The next game',
      namesHelp:
        'Names in the order they roll. Type a comma and a name to add one, or use the arrows to edit. Those who leave stay in the ledger.',
      initial: withPlayers(previousPlayers),
      hasPhones,
      withPlayers,
      start: (evening, scoringMode) =>
        askAboutNewNames(context, evening, diffPlayers(evening).added, previousPlayers, (answered) =>
          closeAndStart(answered, scoringMode),
        ),
    }),
  );
}

/**
 * Asks whether each new name is a new player or a rename. A corrected name looks just like one player leaving and
 * another joining, so only the players can tell.
 */
function askAboutNewNames(
  context: AppContext,
  evening: Evening,
  newNames: readonly string[],
  previousPlayers: readonly string[],
  start: (evening: Evening) => void,
): void {
  const [name, ...others] = newNames;
  const departed = diffPlayers(evening).removed.filter((candidate) =>
    previousPlayers.some((player) => isMatchingName(player, candidate)),
  );
  if (name === undefined || departed.length === 0) return start(evening);
  const continueWith = (answered: Evening) => (): void =>
    askAboutNewNames(context, answered, others, previousPlayers, start);
  const toRenameChoice = (oldName: string): Choice => ({
    label: `${toDrawable(oldName)}, renamed`,
    run: continueWith(renameInLedger(evening, oldName, name)),
  });
  // "A new player" comes first, so that a hasty Enter does not give a stranger somebody's debts.
  const choices = [{ label: 'A new player', run: continueWith(evening) }, ...departed.map(toRenameChoice)];
  context.open(
    new Dialog(
      context,
      `Who is ${toDrawable(name)}?`,
      ['A renamed player keeps their wins and money.'],
      choices,
    ),
  );
}
