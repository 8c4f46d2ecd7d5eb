import type { GameSession } from '../../../storage/GameSession';
import { fitToWidth } from '../../../text/text';
import type { Binding, KeyDef } from '../../../ui/bindings';
import type { Line } from '../../../ui/Canvas';
import { formatKey } from '../../../ui/keyNames';
import type { Theme } from '../../../ui/Theme';
import type { AppContext, View } from '../../../ui/View';
import type { Controller } from '../controllers/Controller';
import { getControlledBoard } from '../controllers/ControllerGroup';
import { KeyboardController } from '../controllers/KeyboardController';
import type { Action } from '../engine/commands';
import type { Match } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { DUO_KEYS, DUO_SIDES, MODERN_KEYS } from '../keys';
import { getMatchTitle, getMode } from '../modes';
import { OPPONENT_LEVELS } from '../modes/opponents';
import { HANDLING_SETTINGS, RIGHT_HANDLING_SETTINGS } from '../settings';
import { getPlayHelp } from '../ui/helpText';
import type { TetrisViews } from '../ui/TetrisViews';
import { createBotController } from './createBotController';
import { MatchScene } from './ui/MatchScene';
import { PlayView } from './ui/PlayView';

const LEGEND_ROWS: readonly (readonly [label: string, ...Action[]])[] = [
  ['move', 'left', 'right'],
  ['turn', 'ccw', 'cw'],
  ['soft', 'softDrop'],
  ['drop', 'hardDrop'],
  ['hold', 'hold'],
  ['slide', 'wallLeft', 'floor', 'wallRight'],
];

/**
 * Creates the view for a match on this machine. Each seat is played by a bot or from the keyboard, which two people
 * can share.
 */
export function createMatchPlayView(
  context: AppContext,
  views: TetrisViews,
  session: GameSession<MatchSetup, Match>,
): View {
  const { setup, model, runner } = session;
  const keyboards: KeyboardController[] = [];
  const controllers = setup.seats.map(({ name, bot }, index): Controller => {
    const board = getControlledBoard(runner, index);
    if (!bot) {
      keyboards.push(
        new KeyboardController(
          context,
          board,
          keyboards.length > 0 ? RIGHT_HANDLING_SETTINGS : HANDLING_SETTINGS,
          runner.log.length > 0,
        ),
      );
      return keyboards[keyboards.length - 1];
    }
    const level = OPPONENT_LEVELS[bot.skill - 1];
    const msPerPiece = bot.pace ? 1000 / bot.pace : level.msPerPiece;
    return createBotController(context, board, { ...level, msPerPiece }, bot.isOutside ? name : undefined);
  });
  const isShared = keyboards.length > 1;
  const keymap = isShared ? DUO_KEYS : MODERN_KEYS;
  const getKeyDefs = (): KeyDef[] => keymap.getEffectiveKeys(context);
  const getMoveBindings = (): Binding[] =>
    keyboards
      .slice(0, DUO_SIDES.length)
      .flatMap((keyboard, player) => keyboard.getBindings(getKeyDefs(), isShared ? DUO_SIDES[player] : ''));
  const playAgain = (): View => views.createMatch({ ...setup, seed: context.newSeed() });
  const best = context.store.records.getBests().get(getMatchTitle(setup))?.rank;

  const scene = new MatchScene(context, model);
  if (isShared)
    scene.getLegends = (theme) => DUO_SIDES.map((idSuffix) => formatLegend(getKeyDefs(), idSuffix, theme));
  return new PlayView(context, {
    session,
    scene,
    controllers,
    keymap,
    getKeys: () => ({ declared: getKeyDefs(), bindings: getMoveBindings() }),
    getHelp: () => getPlayHelp(getMode(setup), context),
    playAgain,
    createResults: () =>
      views.createMatchResults(session, {
        best,
        playAgain,
        recentKeys: getMoveBindings().flatMap(({ keys }) => keys),
      }),
  });
}

function formatLegend(defs: readonly KeyDef[], idSuffix: string, theme: Theme): Line[] {
  const getKeyLabel = (action: Action): string =>
    formatKey(defs.find(({ id }) => id === action + idSuffix)?.keys[0] ?? '', theme.ascii);
  return LEGEND_ROWS.map(([label, ...actions]) => [
    [fitToWidth(label, 7), theme.dim],
    [actions.map(getKeyLabel).join(' '), theme.accent],
  ]);
}
