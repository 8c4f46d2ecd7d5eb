import type { GameSession } from '../../../storage/GameSession';
import { fitToWidth } from '../../../text/text';
import type { Binding, KeyDef } from '../../../ui/bindings';
import type { Line } from '../../../ui/Canvas';
import { formatKey } from '../../../ui/keyNames';
import type { Theme } from '../../../ui/Theme';
import type { AppContext, View } from '../../../ui/View';
import { KeyboardSeat } from '../controllers/KeyboardSeat';
import { placeAt } from '../controllers/Lineup';
import type { Seat } from '../controllers/Seat';
import type { Action } from '../engine/commands';
import type { Match } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { DUO_KEYS, DUO_SIDES, MODERN_KEYS } from '../keys';
import { getMatchTitle, getMode } from '../modes';
import { OPPONENT_LEVELS } from '../modes/opponents';
import { HANDLING_SETTINGS, RIGHT_HANDLING_SETTINGS } from '../settings';
import { helpText } from '../ui/helpText';
import type { Routes } from '../ui/Routes';
import { botSeatFor } from './botSeatFor';
import { MatchScene } from './ui/MatchScene';
import { PlayView } from './ui/PlayView';

const LEGEND: readonly (readonly [word: string, ...Action[]])[] = [
  ['move', 'left', 'right'],
  ['turn', 'ccw', 'cw'],
  ['soft', 'softDrop'],
  ['drop', 'hardDrop'],
  ['hold', 'hold'],
  ['slide', 'wallLeft', 'floor', 'wallRight'],
];

/** A match on this machine: each seat is the bot's or the keyboard's, which two people can share. */
export function matchPlay(
  context: AppContext,
  routes: Routes,
  session: GameSession<MatchSetup, Match>,
): View {
  const { setup, model, runner } = session;
  const keyboards: KeyboardSeat[] = [];
  const seats = setup.seats.map(({ name, bot }, index): Seat => {
    const place = placeAt(runner, index);
    if (!bot) {
      keyboards.push(
        new KeyboardSeat(
          context,
          place,
          keyboards.length > 0 ? RIGHT_HANDLING_SETTINGS : HANDLING_SETTINGS,
          runner.log.length > 0,
        ),
      );
      return keyboards[keyboards.length - 1];
    }
    const level = OPPONENT_LEVELS[bot.skill - 1];
    const msPerPiece = bot.pace ? 1000 / bot.pace : level.msPerPiece;
    return botSeatFor(context, place, { ...level, msPerPiece }, bot.isOutside ? name : undefined);
  });
  const isShared = keyboards.length > 1;
  const keymap = isShared ? DUO_KEYS : MODERN_KEYS;
  const declared = (): KeyDef[] => keymap.getEffectiveKeys(context);
  const steering = (): Binding[] =>
    keyboards
      .slice(0, DUO_SIDES.length)
      .flatMap((keyboard, side) => keyboard.bindings(declared(), isShared ? DUO_SIDES[side] : ''));
  const again = (): View => routes.match({ ...setup, seed: context.newSeed() });
  const best = context.store.records.getBests().get(getMatchTitle(setup))?.rank;

  const scene = new MatchScene(context, model);
  if (isShared) scene.legends = (theme) => DUO_SIDES.map((side) => legendOf(declared(), side, theme));
  return new PlayView(context, {
    session,
    scene,
    seats,
    keymap,
    keys: () => ({ declared: declared(), bindings: steering() }),
    help: () => helpText(getMode(setup), context),
    again,
    results: () =>
      routes.matchResults(session, { best, again, mashed: steering().flatMap(({ keys }) => keys) }),
  });
}

function legendOf(defs: readonly KeyDef[], side: string, theme: Theme): Line[] {
  const labelOf = (action: Action): string =>
    formatKey(defs.find(({ id }) => id === action + side)?.keys[0] ?? '', theme.ascii);
  return LEGEND.map(([word, ...actions]) => [
    [fitToWidth(word, 7), theme.dim],
    [actions.map(labelOf).join(' '), theme.accent],
  ]);
}
