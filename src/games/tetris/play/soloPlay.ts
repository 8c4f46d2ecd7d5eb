import type { GameSession } from '../../../storage/GameSession';
import { type Binding, bindKeys, type KeyDef, type KeyHandler } from '../../../ui/bindings';
import type { Line } from '../../../ui/Canvas';
import { formatKey } from '../../../ui/keyNames';
import type { AppContext, View } from '../../../ui/View';
import type { StartPosition } from '../boards/StartPosition';
import { KeyboardSeat } from '../controllers/KeyboardSeat';
import { placeAt } from '../controllers/Lineup';
import { ReplaySeat } from '../controllers/ReplaySeat';
import type { Game } from '../engine/Game';
import { getKeymap, type PlayKey } from '../keys';
import { getMode, getSoloTitle } from '../modes';
import type { SoloSetup } from '../replays/Race';
import { HintController } from '../review/ui/HintController';
import { HANDLING_SETTINGS } from '../settings';
import { fumenView } from '../ui/fumenView';
import { helpText } from '../ui/helpText';
import type { Routes } from '../ui/Routes';
import { Sandbox } from './Sandbox';
import { PlayView } from './ui/PlayView';
import { SoloScene } from './ui/SoloScene';

/** One person on one board. `start` is what came with a set board. */
export function soloPlay(
  context: AppContext,
  routes: Routes,
  session: GameSession<SoloSetup, Game>,
  start?: StartPosition,
): View {
  const { setup, model: game, runner } = session;
  const mode = getMode(setup);
  const scene = new SoloScene(context, game, setup);
  const place = placeAt(runner, 0);
  const keyboard = new KeyboardSeat(context, place, HANDLING_SETTINGS, runner.log.length > 0);
  const hints = new HintController(context, place, scene.panel);
  const rivals = scene.race ? [new ReplaySeat(place, scene.race, context.clock, () => context.redraw())] : [];
  const best = context.store.records.getBests().get(getSoloTitle(setup));
  const keymap = getKeymap(game.rules);
  const declared = (): KeyDef<PlayKey>[] => keymap.getEffectiveKeys(context);

  const visit = (other: View): void => {
    view.resumesAtOnce = true;
    context.open(other);
  };
  const sandbox = mode.isEditable ? new Sandbox(context, place, scene, visit) : undefined;
  const showFumen = (): void => {
    const { grid, piece, held, knownQueue } = game;
    visit(fumenView(grid.snapshot(), piece && { held, queue: [piece.kind, ...knownQueue] }));
  };
  const aids: Partial<Record<PlayKey, KeyHandler | false>> = {
    hint: !!mode.hasHints && (() => hints.requestHint()),
    undo: !!mode.hasUndo && (() => place.send('undo')),
    redo: !!mode.hasUndo && (() => place.send('redo')),
    fumen: !!mode.hasUndo && showFumen,
  };
  const aidKeys = (): Binding[] => [...bindKeys(declared(), aids), ...(sandbox?.bindings(declared()) ?? [])];
  // A race is run again on the same pieces.
  const again = (): View => routes.solo(setup.rival ? setup : { ...setup, seed: context.newSeed() });

  const splits = best?.result.splitsMs;
  scene.bestSplits = Array.isArray(splits) ? splits.map(Number) : [];
  scene.panel.hint = start?.shownPlacement;
  scene.panel.commentary.introduction = start?.notes ?? [];
  scene.notes = (theme) => [
    ...hints.getStatusLines(theme),
    ...aidKeys().map(({ id, keys }): Line => [
      [formatKey(keys[0], theme.ascii), theme.accent],
      [` ${id}`, theme.dim],
    ]),
  ];

  const view: PlayView<Game> = new PlayView(context, {
    session,
    scene,
    seats: [keyboard, hints, ...(sandbox ? [sandbox] : []), ...rivals],
    keymap,
    keys: () => ({
      declared: declared(),
      bindings: [...keyboard.bindings(declared()), ...aidKeys()],
    }),
    help: () => [
      ...(start?.notes.length ? [`This board: ${start.notes.join(' ')}`] : []),
      ...helpText(mode, context, setup),
    ],
    paste: (text) => sandbox?.paste(text),
    again,
    results: () =>
      routes.soloResults(session, {
        best: best?.rank,
        bestSplits: scene.bestSplits,
        race: scene.race,
        again,
      }),
  });
  return view;
}
