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

export interface MenuMode {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** Where the modes are too many for one list, the name of its own. Those of one list stand together. */
  readonly list?: string;
  /** Starts it from anywhere in the menu. */
  readonly key?: string;
}

/** How a game introduces itself to the app. It is loaded at every launch, so the heavy parts are lazy. */
export interface GameEntry extends GameSettings, RoomCapableGame {
  readonly modes: readonly MenuMode[];
  /** Those that the user's settings add. They follow the others. */
  ownModes?(settings: Preferences): MenuMode[];
  /** A few words for the menu. */
  readonly about: string;
  /** Words that take their place under one of its lists, by the list's name. */
  readonly aboutLists?: Readonly<Partial<Record<string, string>>>;
  /** Settings that only the file can change. */
  readonly fileSettings?: readonly Setting[];
  gameType(mode: string): GameType | undefined;
  /** Its records as they are to be shown, where people have been renamed since. */
  retell?(
    store: GameStore,
    summaries: readonly RecordSummary[],
    warn: (text: string) => void,
  ): RecordSummary[];
  /** Further pages for Records. */
  readonly recordsTabs?: readonly RecordsTab[];
  screens(): GameScreens;
}

export interface RecordsTab {
  readonly title: string;
  /** `summaries` are of every game, newest first. */
  open(context: AppContext, summaries: readonly RecordSummary[]): RecordsPage;
}

export interface RecordsPage {
  readonly help: readonly string[];
  bindings(): readonly Binding[];
  draw(canvas: Canvas, area: Rect): void;
  /** A screen that covered it has closed. */
  onShow?(): void;
  close?(): void;
}

export interface GameScreens {
  /** A mode chosen in the menu: its game, or a form that leads to it. */
  start(context: AppContext, mode: string): View;
  /** Goes on with a game: in the file it was resumed from, or else in a new one. */
  resume(context: AppContext, replay: Replay, journal?: Journal): View;
  spectate(context: AppContext, replay: Replay): ReplayPane;
  /** Its own pane on the records screen, in place of the table of bests. */
  standings?(context: AppContext, summaries: readonly RecordSummary[]): Panel;
}

export interface Panel {
  draw(canvas: Canvas, area: Rect): void;
  close(): void;
}

/** A game's side of a replay. */
export interface ReplayPane<M extends Model = Model> extends Panel {
  readonly playback: Playback<M>;
  readonly minimumSize?: Size;
  /** What a step is called: a piece, a roll. */
  readonly stepName: string;
  /** Hears the events on the way to each new moment. `isJump` means that the moment does not follow from the last. */
  follow(events: readonly EventOf<M>[], isJump: boolean): void;
  bindings?(): Binding[];
}

export function screensFor(games: readonly GameEntry[], { gameType }: Replay): GameScreens {
  const game = games.find(({ id }) => id === gameType.game);
  if (!game) throw new Error(`The list of games lacks ${gameType.game}.`);
  return game.screens();
}
