import { formatMeasure } from '../../../../core/Rank';
import { fitToWidth, getMaxTextWidth, toDrawable } from '../../../../text/text';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form, type FormSpec } from '../../../../ui/widgets/Form';
import { createSettingField, type FormField } from '../../../../ui/widgets/FormField';
import { BOT_MATCH_MODE, findMode, WATCH_MODE } from '../../modes';
import type { NamedMode } from '../../modes/Mode';
import { BOT_PACE_OPTION } from '../../modes/opponents';
import {
  AGAINST_OPTION,
  getOptionValue,
  type FormOption,
  ROUNDS_OPTION,
  RULES_OPTION,
  RULES_SETTING,
} from '../../modes/options';
import { rankByTime } from '../../modes/rankings';
import { createRaceSetup } from '../../replays/raceSetup';
import { BOT_MENU_PREFIX } from '../../tbp/outsideBots';
import type { TetrisViews } from '../../ui/TetrisViews';
import { type OptionChoices, readLastOptions, saveLastOptions } from '../lastOptions';

/** Creates the form with a mode's options, filled in with the values chosen last time. */
export function createOptionForm(
  context: AppContext,
  mode: NamedMode,
  start: (options: object) => View,
): View {
  const askedOptions = [
    ...mode.options.filter(({ isAsked }) => isAsked),
    ...(mode.hasFixedRules ? [] : [createRulesOption(context)]),
  ];
  const { fields, submit } = createRememberedFields(context, mode.name, askedOptions, start);
  return new Form({ title: mode.title, fields, submit });
}

/** Creates the form for playing against an outside bot from the settings, or for watching it play alone. */
export function createOutsideBotForm(
  context: AppContext,
  name: string,
  start: (mode: NamedMode, options: object) => View,
): View {
  const against = { [AGAINST_OPTION.key]: name };
  const pace = { ...BOT_PACE_OPTION, help: 'It thinks for half of the time of each piece, up to 0.3 s.' };
  const rules = createRulesOption(context);
  const watch: FormField = {
    label: 'Watch',
    getValue: () => 'see it play alone…',
    run: () => context.replace(start(WATCH_MODE, { ...against, rules: getOptionValue(rules, draft) })),
  };
  const startMatch = (options: object): View => start(BOT_MATCH_MODE, options);
  const { fields, submit, draft } = createRememberedFields(
    context,
    BOT_MENU_PREFIX + name,
    [pace, ROUNDS_OPTION, rules],
    startMatch,
    against,
  );
  return new Form({ title: `Versus ${toDrawable(name)}`, fields: [...fields, watch], submit });
}

/** Returns the option for the rule set, with the one in the settings as its default. */
function createRulesOption({ settings }: AppContext): FormOption<string> {
  return { ...RULES_OPTION, fallback: settings.get(RULES_SETTING) };
}

/**
 * Creates the fields for `options`, and a Start button that stores their values under `formName`. The values in
 * `fixed` get no field. `draft` holds the values as they are edited.
 */
function createRememberedFields(
  context: AppContext,
  formName: string,
  options: readonly FormOption[],
  start: (options: object) => View,
  fixed: OptionChoices = {},
): Omit<FormSpec, 'title'> & { readonly draft: OptionChoices } {
  const { folder } = context.store;
  const draft: OptionChoices = {
    ...catchInputError(context, () => readLastOptions(folder, formName, options)),
    ...fixed,
  };
  const fields = options.map((option) =>
    createSettingField(option, {
      get: () => getOptionValue(option, draft),
      set: (value) => void (draft[option.key] = value),
    }),
  );
  const run = (): void => {
    catchInputError(context, () => saveLastOptions(folder, formName, options, draft));
    context.replace(start(draft));
  };
  return { fields, draft, submit: { label: 'Start', run } };
}

/** Creates the dialog for choosing a personal best to race against. Only modes that are ranked by time are listed. */
export function createRaceDialog(context: AppContext, views: TetrisViews): View {
  const { records } = context.store;
  const bests = [...records.getBests().values()]
    .filter(({ game, mode }) => game === 'tetris' && findMode(mode)?.ranking === rankByTime)
    .sort((a, b) => a.rank.category.localeCompare(b.rank.category, 'en', { numeric: true }));
  const otherReplaysHint = 'To race any replay: lcr-tui tetris --race FILE';
  if (bests.length === 0)
    return new Dialog(context, 'Race', [
      'Finish a Sprint or a Dig first. Your best then plays beside you, on the same pieces.',
      otherReplaysHint,
    ]);
  const width = getMaxTextWidth(bests.map(({ rank }) => rank.category)) + 3;
  const choices = bests.map((best) => ({
    label: fitToWidth(best.rank.category, width) + formatMeasure(best.rank),
    run: () =>
      catchInputError(context, () =>
        context.open(views.createSolo(createRaceSetup(records.readReplay(best), 'Your best'))),
      ),
  }));
  return new Dialog(
    context,
    'Race',
    ['Your best plays beside you, on the same pieces.', otherReplaysHint],
    choices,
  );
}
