import type { GameType, Replay } from '../core/GameType';
import type { EventOf, Model } from '../core/Model';
import type { Playback } from '../core/Playback';
import type { Preferences } from '../core/Preferences';
import type { Setting } from '../core/Setting';
import type { RoomCapableGame } from '../rooms/ui/RoomCapableGame';
import type { GameStore } from '../storage/GameStore';
import type { Journal } from '../storage/Journal';
import type { RecordSummary } from '../storage/RecordIndex';
import type { Binding } from '../ui/bindings';
import type { Canvas } from '../ui/Canvas';
import type { Rect, Size } from '../ui/Rect';
import type { GameSettings } from '../ui/settings/settingsForm';
import type { AppContext, View } from '../ui/View';

/** A row in a game's list in the main menu. */
export interface MenuMode {
  readonly id: string;
  readonly title: string;
  /** A few words shown after the title. */
  readonly blurb: string;
  /** The tab that lists the mode, if the game has too many modes for one list. */
  readonly tab?: string;
  /** A key that starts the mode from anywhere in the menu. */
  readonly shortcutKey?: string;
}

/**
 * Everything that the app needs to know about a game. It is loaded at every launch, so its heavy parts must load
 * lazily.
 */
export interface GameModule extends GameSettings, RoomCapableGame {
  readonly modes: readonly MenuMode[];
  /** Returns the modes that the user's settings add. Each is listed after the built-in modes of its tab. */
  getUserModes?(settings: Preferences): MenuMode[];
  /** A short description of the game, shown in the menu. */
  readonly description: string;
  /** Descriptions that replace the game's description under particular tabs, by the name of the tab. */
  readonly tabDescriptions?: Readonly<Partial<Record<string, string>>>;
  /** Settings that can be changed only in the settings file. */
  readonly fileSettings?: readonly Setting[];
  findGameType(mode: string): GameType | undefined;
  /** Returns the game's records for display, with the current names of people who have been renamed. */
  applyRenames?(
    store: GameStore,
    summaries: readonly RecordSummary[],
    warn: (text: string) => void,
  ): RecordSummary[];
  /** Extra tabs for the records screen. */
  readonly recordsTabs?: readonly RecordsTab[];
  loadScreens(): GameScreens;
}

/** A tab of the records screen. */
export interface RecordsTab {
  readonly title: string;
  /** Creates the tab's page. `summaries` holds the records of all games, newest first. */
  createPage(context: AppContext, summaries: readonly RecordSummary[]): RecordsPage;
}

/** The content of a tab of the records screen. */
export interface RecordsPage {
  readonly helpText: readonly string[];
  getBindings(): readonly Binding[];
  draw(canvas: Canvas, area: Rect): void;
  /** Called when a screen that covered the page has closed. */
  onShow?(): void;
  onPaste?(text: string): void;
  close?(): void;
}

/** Creates a game's screens and panes for the menu, the records screen and the replay viewer. */
export interface GameScreens {
  /** Creates the first screen of a mode chosen in the menu: the game itself, or a form that leads to it. */
  createModeView(context: AppContext, mode: string): View;
  /**
   * Creates the screen that continues a game. The game is saved to `journal` if one is given, and otherwise to a new
   * file.
   */
  createResumedView(context: AppContext, replay: Replay, journal?: Journal): View;
  createReplayPane(context: AppContext, replay: Replay): ReplayPane;
  /** Creates the game's own pane for the records screen, which replaces the table of bests. */
  createRecordsPane?(context: AppContext, summaries: readonly RecordSummary[]): GamePane;
}

/** A part of a screen that a game draws. */
export interface GamePane {
  draw(canvas: Canvas, area: Rect): void;
  close(): void;
}

/** Draws a game for the replay viewer. */
export interface ReplayPane<M extends Model = Model> extends GamePane {
  readonly playback: Playback<M>;
  readonly minimumSize?: Size;
  /** The word for one step of the replay, such as "piece" or "turn". */
  readonly stepName: string;
  /**
   * Called after the playback has moved, with the events on the way. `isJump` means that the new moment does not
   * follow from the previous one.
   */
  onPlaybackMoved(events: readonly EventOf<M>[], isJump: boolean): void;
  getBindings?(): Binding[];
}

/** Loads the screens of the game that a replay belongs to. */
export function loadScreensForReplay(games: readonly GameModule[], { gameType }: Replay): GameScreens {
  const game = games.find(({ id }) => id === gameType.game);
  if (!game) throw new Error(`The list of games lacks ${gameType.game}.`);
  return game.loadScreens();
}
