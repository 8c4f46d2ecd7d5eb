import type { GameSession } from '../../../storage/GameSession';
import { type Binding, bindKeys, type KeyDef, type KeyHandler } from '../../../ui/bindings';
import type { Line } from '../../../ui/Canvas';
import { formatKey } from '../../../ui/keyNames';
import type { AppContext, View } from '../../../ui/View';
import type { StartPosition } from '../boards/StartPosition';
import { getControlledBoard } from '../controllers/ControllerGroup';
import { KeyboardController } from '../controllers/KeyboardController';
import { RaceRivalController } from '../controllers/RaceRivalController';
import type { Game } from '../engine/Game';
import { getKeymap, type PlayKey } from '../keys';
import { getMode, getSoloTitle } from '../modes';
import type { SoloSetup } from '../replays/Race';
import { HintController } from '../review/ui/HintController';
import { HANDLING_SETTINGS } from '../settings';
import { createFumenView } from '../ui/fumenView';
import { getPlayHelp } from '../ui/helpText';
import type { TetrisViews } from '../ui/TetrisViews';
import { withRefusedTurnMarks } from './refusedTurns';
import { SandboxController } from './SandboxController';
import { PlayView } from './ui/PlayView';
import { SoloScene } from './ui/SoloScene';

/** Creates the view for a single-player game. `start` holds the notes and the marked placement of a preset board. */
export function createSoloPlayView(
  context: AppContext,
  views: TetrisViews,
  session: GameSession<SoloSetup, Game>,
  start?: StartPosition,
): View {
  const { setup, model: game, runner } = session;
  const mode = getMode(setup);
  const scene = new SoloScene(context, game, setup);
  const board = withRefusedTurnMarks(getControlledBoard(runner, 0), scene.panel.messages);
  const keyboard = new KeyboardController(context, board, HANDLING_SETTINGS, runner.log.length > 0);
  const hints = new HintController(context, board, scene.panel);
  const rivals = scene.race
    ? [new RaceRivalController(board, scene.race, context.clock, () => context.redraw())]
    : [];
  const best = context.store.records.getBests().get(getSoloTitle(setup));
  const keymap = getKeymap(game.rules);
  const getKeyDefs = (): KeyDef<PlayKey>[] => keymap.getEffectiveKeys(context);

  const openView = (other: View): void => {
    view.resumesAtOnce = true;
    context.open(other);
  };
  const sandbox = mode.isEditable ? new SandboxController(context, board, scene, openView) : undefined;
  const showFumen = (): void => {
    const { grid, piece, held, knownQueue } = game;
    openView(createFumenView(grid.snapshot(), piece && { held, queue: [piece.kind, ...knownQueue] }));
  };
  const aidHandlers: Partial<Record<PlayKey, KeyHandler | false>> = {
    hint: !!mode.hasHints && (() => hints.requestHint()),
    undo: !!mode.hasUndo && (() => board.send('undo')),
    redo: !!mode.hasUndo && (() => board.send('redo')),
    fumen: !!mode.hasUndo && showFumen,
  };
  const getAidBindings = (): Binding[] => [
    ...bindKeys(getKeyDefs(), aidHandlers),
    ...(sandbox?.getBindings(getKeyDefs()) ?? []),
  ];
  // A race restarts with the same pieces.
  const playAgain = (): View => views.createSolo(setup.rival ? setup : { ...setup, seed: context.newSeed() });

  const splits = best?.result.splitsMs;
  scene.bestSplits = Array.isArray(splits) ? splits.map(Number) : [];
  scene.panel.hint = start?.shownPlacement;
  scene.panel.messages.introduction = start?.notes ?? [];
  scene.getCornerLines = (theme) => [
    ...hints.getStatusLines(theme),
    ...getAidBindings().map(({ id, keys }): Line => [
      [formatKey(keys[0], theme.ascii), theme.accent],
      [` ${id}`, theme.dim],
    ]),
  ];

  const view: PlayView<Game> = new PlayView(context, {
    session,
    scene,
    controllers: [keyboard, hints, ...(sandbox ? [sandbox] : []), ...rivals],
    keymap,
    getKeys: () => ({
      declared: getKeyDefs(),
      bindings: [...keyboard.getBindings(getKeyDefs()), ...getAidBindings()],
    }),
    getHelp: () => [
      ...(start?.notes.length ? [`This board: ${start.notes.join(' ')}`] : []),
      ...getPlayHelp(mode, context, setup),
    ],
    onPaste: (text) => sandbox?.paste(text),
    playAgain,
    createResults: () =>
      views.createSoloResults(session, {
        best: best?.rank,
        bestSplits: scene.bestSplits,
        race: scene.race,
        playAgain,
      }),
  });
  return view;
}
