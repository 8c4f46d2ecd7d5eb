import type { GameScreens } from '../../app/GameModule';
import { createInitialModel, requireGameType } from '../../core/GameType';
import { Playback } from '../../core/Playback';
import type { GameStore } from '../../storage/GameStore';
import { centreRect } from '../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { lcrGameType } from './gameType';
import { type Evening, newEvening } from './ledger/Evening';
import type { Pass } from './model/houseRules';
import { BestSeatView } from './odds/ui/BestSeatView';
import { createLiveOdds } from './odds/ui/createLiveOdds';
import { WinsPane } from './season/ui/WinsPane';
import { usualTable } from './settings';
import { setupForm } from './table/ui/forms';
import { passQuestion } from './table/ui/tableQuestions';
import { TableScene } from './table/ui/TableScene';
import { TableView } from './table/ui/TableView';

const season = (): typeof import('./season/ui/openings') =>
  require('./season/ui/openings') as typeof import('./season/ui/openings');

const groups = (): typeof import('./season/groups') =>
  require('./season/groups') as typeof import('./season/groups');

/** Returns the first screen of a new evening: its table, or first a question if real dice have no direction. */
export function sitDown(context: AppContext, evening: Evening): View {
  const { realDice, table, group } = evening;
  if (realDice && !table.pass)
    return passQuestion(context, (pass) => {
      context.open(sitDown(context, { ...evening, table: { ...table, pass } }));
      if (group) catchInputError(context, () => rememberPass(context.store, group, pass));
    });
  return new TableView(context, context.store.startSession(context.store.createReplay(lcrGameType, evening)));
}

/** Gives a group that has no direction this one, so that it is asked only once. */
function rememberPass(store: GameStore, group: string, pass: Pass): void {
  const known = groups().recall(store, group, 0, true);
  if (known && !known.table.pass)
    groups().remember(store, group, { ...known, table: { ...known.table, pass } });
}

export const lcrScreens: GameScreens = {
  createModeView(context, mode) {
    const seat = (evening: Evening): View => sitDown(context, evening);
    if (mode === 'season') return season().seasonScreen(context, seat);
    if (mode === 'last')
      return season().lastTableScreen(context, seat, () => lcrScreens.createModeView(context, 'table'));
    const table = usualTable(context.settings, context.newSeed());
    if (mode === 'quick') return sitDown(context, newEvening(table));
    if (mode === 'seats') return new BestSeatView(context, table);
    return setupForm(context, newEvening(table, mode === 'real'), (evening) =>
      context.replace(sitDown(context, evening)),
    );
  },
  createResumedView: (context, replay, journal) =>
    new TableView(context, context.store.startSession(requireGameType(replay, lcrGameType), journal)),
  createReplayPane(context, replay) {
    const played = requireGameType(replay, lcrGameType);
    const playback = new Playback(createInitialModel(played), played.log, () => true);
    const scene = new TableScene(context, played, playback.model, createLiveOdds(context));
    scene.follow();
    return {
      playback,
      stepName: 'turn',
      onPlaybackMoved: (events, isJump) => (isJump || events.length > 0 ? scene.follow() : undefined),
      draw: (canvas, area) =>
        scene.draw(canvas, centreRect(area, canvas.contentArea.width, canvas.contentArea.height)),
      close: () => scene.close(),
    };
  },
  createRecordsPane: (context, summaries) => new WinsPane(context, summaries),
};
