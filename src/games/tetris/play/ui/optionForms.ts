import { formatMeasure } from '../../../../core/Rank';
import { fitToWidth, getMaxTextWidth, toDrawable } from '../../../../text/text';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form, type FormSpec } from '../../../../ui/widgets/Form';
import { createSettingField, type FormField } from '../../../../ui/widgets/FormField';
import { BOT_MATCH_MODE, findMode, WATCH_MODE } from '../../modes';
import type { NamedMode } from '../../modes/Mode';
import { BOT_PACE_OPTION } from '../../modes/opponents';
import { AGAINST_OPTION, getOptionValue, type ModeOption, ROUNDS_OPTION } from '../../modes/options';
import { rankByTime } from '../../modes/rankings';
import { createRaceSetup } from '../../replays/raceSetup';
import { BOT_MENU_PREFIX } from '../../tbp/outsideBots';
import type { Routes } from '../../ui/Routes';
import { type Chosen, readLastOptions, saveLastOptions } from '../lastOptions';

/** The choices that a mode offers before it starts, as they were last time. */
export function optionForm(context: AppContext, mode: NamedMode, start: (options: object) => View): View {
  const asked = mode.options.filter(({ isAsked }) => isAsked);
  return new Form({ title: mode.title, ...rememberedFields(context, mode.name, asked, start) });
}

/** A match against a bot that the settings name, or its game alone. */
export function outsideBotForm(
  context: AppContext,
  name: string,
  start: (mode: NamedMode, options: object) => View,
): View {
  const against = { [AGAINST_OPTION.key]: name };
  const pace = { ...BOT_PACE_OPTION, help: 'It thinks for half of the time of each piece, up to 0.3 s.' };
  const watch: FormField = {
    label: 'Watch',
    getValue: () => 'see it play alone…',
    run: () => context.replace(start(WATCH_MODE, against)),
  };
  const startMatch = (options: object): View => start(BOT_MATCH_MODE, options);
  const { fields, submit } = rememberedFields(
    context,
    BOT_MENU_PREFIX + name,
    [pace, ROUNDS_OPTION],
    startMatch,
    against,
  );
  return new Form({ title: `Versus ${toDrawable(name)}`, fields: [...fields, watch], submit });
}

/** Rows for `options` and a Start button, which stores their values under the name `form`. `fixed` is not asked for. */
function rememberedFields(
  context: AppContext,
  form: string,
  options: readonly ModeOption[],
  start: (options: object) => View,
  fixed: Chosen = {},
): Omit<FormSpec, 'title'> {
  const { folder } = context.store;
  const draft: Chosen = {
    ...catchInputError(context, () => readLastOptions(folder, form, options)),
    ...fixed,
  };
  const fields = options.map((option) =>
    createSettingField(option, {
      get: () => getOptionValue(option, draft),
      set: (value) => void (draft[option.key] = value),
    }),
  );
  const run = (): void => {
    catchInputError(context, () => saveLastOptions(folder, form, options, draft));
    context.replace(start(draft));
  };
  return { fields, submit: { label: 'Start', run } };
}

/** The bests that are times to beat. */
export function raceChooser(context: AppContext, routes: Routes): View {
  const { records } = context.store;
  const bests = [...records.getBests().values()]
    .filter(({ game, mode }) => game === 'tetris' && findMode(mode)?.ranking === rankByTime)
    .sort((a, b) => a.rank.category.localeCompare(b.rank.category, 'en', { numeric: true }));
  const others = 'To race any replay: lcr-tui tetris --race FILE';
  if (bests.length === 0)
    return new Dialog(context, 'Race', [
      'Finish a Sprint or a Dig first. Your best then plays beside you, on the same pieces.',
      others,
    ]);
  const width = getMaxTextWidth(bests.map(({ rank }) => rank.category)) + 3;
  const choices = bests.map((best) => ({
    label: fitToWidth(best.rank.category, width) + formatMeasure(best.rank),
    run: () =>
      catchInputError(context, () =>
        context.open(routes.solo(createRaceSetup(records.readReplay(best), 'Your best'))),
      ),
  }));
  return new Dialog(context, 'Race', ['Your best plays beside you, on the same pieces.', others], choices);
}
