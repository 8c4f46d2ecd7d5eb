import type { GameScreens } from '../../app/GameModule';
import { createInitialModel, requireGameType } from '../../core/GameType';
import { Playback } from '../../core/Playback';
import type { GameStore } from '../../storage/GameStore';
import { centreRect } from '../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../ui/View';
import { lcrGameType } from './gameType';
import { createEvening, type Evening } from './ledger/Evening';
import type { PassDirection } from './model/houseRules';
import { BestSeatView } from './odds/ui/BestSeatView';
import { createLiveOdds } from './odds/ui/createLiveOdds';
import { LocalTablePhones } from './online/ui/LocalTablePhones';
import { AttendanceView } from './season/ui/AttendanceView';
import { WinsPane } from './season/ui/WinsPane';
import { createSetupFromSettings } from './settings';
import { createPassDirectionDialog } from './table/ui/tableDialogs';
import { createSetupForm } from './table/ui/tableForms';
import type { TablePhones } from './table/ui/TablePhones';
import { TableScene } from './table/ui/TableScene';
import { TableView } from './table/ui/TableView';

const loadSeasonScreens = (): typeof import('./season/ui/SeasonView') =>
  require('./season/ui/SeasonView') as typeof import('./season/ui/SeasonView');

const loadGroups = (): typeof import('./season/groups') =>
  require('./season/groups') as typeof import('./season/groups');

/**
 * Returns the first screen of a new evening. That is the table, unless real dice still need a direction to be chosen.
 */
export function createEveningView(
  context: AppContext,
  evening: Evening,
  phones: TablePhones = new LocalTablePhones(context),
): View {
  const { realDice, table, group } = evening;
  if (realDice && !table.pass && !table.winnersOnly)
    return createPassDirectionDialog(context, (pass) => {
      context.open(createEveningView(context, { ...evening, table: { ...table, pass } }, phones));
      if (group) catchInputError(context, () => saveGroupPassDirection(context.store, group, pass));
    });
  return new TableView(
    context,
    context.store.startSession(context.store.createReplay(lcrGameType, evening)),
    phones,
  );
}

/** Returns the screen that asks who of a group or of the last table is here, and then starts their evening. */
export function createAttendanceView(context: AppContext, evening: Evening): View {
  return new AttendanceView(context, evening.table.players, evening.group, (players) =>
    context.replace(createEveningView(context, { ...evening, table: { ...evening.table, players } })),
  );
}

/** Saves the direction for a group that has none, so that the group is asked only once. */
function saveGroupPassDirection(store: GameStore, group: string, pass: PassDirection): void {
  const groupEvening = loadGroups().findGroupEvening(store, group, 0);
  if (groupEvening && !groupEvening.table.pass)
    loadGroups().saveGroup(store, group, { ...groupEvening, table: { ...groupEvening.table, pass } });
}

/** Creates LCR's screens for the menu, Continue, replays and Records. */
export const lcrScreens: GameScreens = {
  createModeView(context, mode) {
    const createView = (evening: Evening): View => createAttendanceView(context, evening);
    if (mode === 'season') return loadSeasonScreens().createSeasonScreen(context, createView);
    if (mode === 'last')
      return loadSeasonScreens().createLastTableScreen(context, createView, () =>
        lcrScreens.createModeView(context, 'table'),
      );
    const table = createSetupFromSettings(context.settings, context.newSeed());
    if (mode === 'quick') return createEveningView(context, createEvening(table));
    if (mode === 'seats') return new BestSeatView(context, table);
    return createSetupForm(context, createEvening(table), (evening, scoringMode) => {
      const phones = new LocalTablePhones(context);
      context.replace(createEveningView(context, evening, phones));
      if (scoringMode === 'phones') phones.show();
    });
  },
  createResumedView(context, replay, journal) {
    const session = context.store.startSession(requireGameType(replay, lcrGameType), journal);
    const phones = new LocalTablePhones(context);
    const view = new TableView(context, session, phones);
    // Without a journal, this is a copy that goes on from a replay, and not the game that the phones were in.
    if (journal) phones.resume();
    return view;
  },
  createReplayPane(context, replay) {
    const lcrReplay = requireGameType(replay, lcrGameType);
    const playback = new Playback(createInitialModel(lcrReplay), lcrReplay.log, () => true);
    const scene = new TableScene(context, lcrReplay, playback.model, createLiveOdds(context));
    scene.update();
    return {
      playback,
      stepName: 'turn',
      onPlaybackMoved: (events, isJump) => (isJump || events.length > 0 ? scene.update() : undefined),
      draw: (canvas, area) =>
        scene.draw(canvas, centreRect(area, canvas.contentArea.width, canvas.contentArea.height)),
      close: () => scene.close(),
    };
  },
  createRecordsPane: (context, summaries) => new WinsPane(context, summaries),
};
