import { Alarm } from '../../../../core/clock';
import { PHONES_KEY } from '../../../../rooms/ui/keys';
import type { GameSession } from '../../../../storage/GameSession';
import { getMatchingKeyNames, type Key } from '../../../../terminal/keys';
import { type Binding, bindKeys, COMMON_KEYS, type KeyHandler } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { loadLineChart } from '../../../../ui/widgets/LineChart';
import { MONEY_KEYS, TABLE_KEYS, type TableKey, VICTIM_KEYS } from '../../keys';
import { createNextGame, type Evening, hasOpenAccounts } from '../../ledger/Evening';
import { SummaryView } from '../../ledger/ui/SummaryView';
import type { LCRCommand } from '../../model/commands';
import { describeHouseRules, describeHowToPlay } from '../../model/houseRules';
import type { LcrModel } from '../../model/LcrModel';
import { createLiveOdds } from '../../odds/ui/createLiveOdds';
import { CurrentLedgerView } from '../../season/ui/CurrentLedgerView';
import { FIRST_ROLLER_SETTING } from '../../settings';
import { EveningNavigator } from '../EveningNavigator';
import { TableController } from '../TableController';
import { openCorrectionMenu } from './correctionMenu';
import { DiceAnimation } from './DiceAnimation';
import { loadLogWidget } from './DiceLog';
import { EnterKeyGuard } from './EnterKeyGuard';
import { getMoneyBindings, orderTableBindings } from './moneyBindings';
import { RealDiceInput } from './RealDiceInput';
import { createDeleteUndoneDialog, createGoBackDialog } from './tableDialogs';
import { openChangeTableForm, type ScoringMode } from './tableForms';
import type { TablePhones } from './TablePhones';
import { TableScene } from './TableScene';
import { WinnerInput } from './WinnerInput';

const WARM_UP_DELAY_MS = 20;
const MENU_ACTIONS: readonly TableKey[] = ['autoplay', 'undo', 'redo', 'correct', 'odds', 'ledger'];

/** The screen on which one game of an evening is played. */
export class TableView implements View {
  readonly keymapInUse = TABLE_KEYS;
  private readonly scene: TableScene;
  private readonly controller: TableController;
  private readonly diceAnimation: DiceAnimation;
  private readonly realDiceInput: RealDiceInput | undefined;
  private readonly winnerInput: WinnerInput | undefined;
  private readonly gameOverChoices: ChoiceList;
  private readonly warmUpAlarm: Alarm;
  private readonly enterGuard: EnterKeyGuard;

  constructor(
    private readonly context: AppContext,
    private readonly session: GameSession<Evening, LcrModel>,
    private readonly phones: TablePhones,
    private readonly navigator: EveningNavigator = new EveningNavigator(context.store, session),
  ) {
    const { model, setup } = session;
    this.controller = new TableController(session, context.clock, {
      skipsEmptyTurns: true,
      onPlayed: (command) => this.onPlayed(command),
      onFixedRollRejected: ({ message }) => context.notify(`${message} Chance takes over.`, 'warning'),
    });
    phones.follow(this.controller);
    this.scene = new TableScene(context, session.replay, model, createLiveOdds(context));
    this.diceAnimation = new DiceAnimation(context);
    this.enterGuard = new EnterKeyGuard(context.clock, model);
    const play = (command: LCRCommand): void => void this.controller.play(command);
    if (setup.table.winnersOnly) this.winnerInput = new WinnerInput(context, model, play);
    else if (setup.realDice) this.realDiceInput = new RealDiceInput(context, model, play);
    this.gameOverChoices = ChoiceList.of([
      {
        label: 'Play again',
        run: () => this.playAgain(),
      },
      {
        label: 'Change table',
        run: () =>
          openChangeTableForm(
            context,
            this.nextPlayers,
            phones.isOn,
            this.createNextGameWith,
            this.startNextGame,
          ),
      },
      { label: 'Settle up', run: () => this.openLedger() },
      { label: setup.table.winnersOnly ? 'Undo' : 'Undo last roll', run: () => this.controller.play('undo') },
    ]);
    // The odds and the widgets are slow to start, so they are loaded after the first frame, in time for the first
    // roll.
    this.warmUpAlarm = new Alarm(context.clock);
    this.warmUpAlarm.set(WARM_UP_DELAY_MS, () => {
      this.scene.update();
      loadLogWidget();
      loadLineChart();
      context.redraw();
    });
  }

  get wantsReleases(): boolean {
    return TABLE_KEYS.usesKittyOnlyKeys(this.context.settings);
  }

  onHide(): void {
    this.controller.stopAutoplay();
  }

  onClose(): void {
    const { session, game } = this;
    this.diceAnimation.stop();
    this.warmUpAlarm.clear();
    this.scene.close();
    this.phones.release(this.controller);
    if (this.controller.leave(!hasOpenAccounts(session.setup, game) && !this.navigator.hasUndoneGames))
      this.context.notify('Your table is kept under Continue.');
  }

  getHelp(): { title: string; text: string[] } {
    const { title, summary } = describeHouseRules(this.game.table.rules);
    return { title: 'LCR', text: [describeHowToPlay(this.game.table), `${title}: ${summary}`] };
  }

  interceptKey(key: Key): boolean {
    if (this.realDiceInput && this.isAwaitingRoll && key.text?.trim()) this.warnIfUnbound(key);
    return this.enterGuard.shouldIgnore(key);
  }

  getBindings(): Binding[] {
    const priorityBindings = this.getPriorityBindings();
    const tableBindings = bindKeys(TABLE_KEYS.getEffectiveKeys(this.context), this.getTableHandlers());
    const relabelled = tableBindings.map((binding) =>
      binding.id === 'autoplay' && this.controller.isAutoplaying ? { ...binding, hint: 'stop' } : binding,
    );
    return orderTableBindings(priorityBindings, relabelled, this.getFixedBindings());
  }

  draw(canvas: Canvas): void {
    const { scene, controller, game, realDiceInput } = this;
    const animatedDice = scene.lastRoll && { dice: this.diceAnimation.getDice(scene.lastRoll) };
    const typedDice =
      realDiceInput && this.isAwaitingRoll
        ? realDiceInput.getDisplay(scene.lastRoll !== undefined)
        : undefined;
    scene.draw(canvas, canvas.contentArea, {
      dice: { ...animatedDice, ...typedDice },
      victim: controller.victim,
      winnerInput: game.isOver ? undefined : this.winnerInput,
      choices: game.isOver ? this.gameOverChoices : undefined,
    });
  }

  private get game(): LcrModel {
    return this.session.model;
  }

  private get nextPlayers(): readonly string[] {
    return this.phones.getNextPlayers(this.navigator.remainingPlayers);
  }

  private get isAwaitingRoll(): boolean {
    return !this.game.isOver && this.controller.victim === undefined;
  }

  /** Returns the keys for whatever the table is waiting for. They take priority over the table's own keys. */
  private getPriorityBindings(): Binding[] {
    const { controller } = this;
    if (this.game.isOver) return this.gameOverChoices.getBindings('select');
    if (this.isAwaitingRoll) return (this.winnerInput ?? this.realDiceInput)?.getBindings() ?? [];
    return bindKeys(VICTIM_KEYS, {
      up: () => controller.moveVictimSelection(-1),
      down: () => controller.moveVictimSelection(1),
      take: () => controller.rollOrTake(),
    });
  }

  /** Returns the keys that cannot be rebound. The key for phones is in the footer only as an evening begins. */
  private getFixedBindings(): Binding[] {
    const { context, controller, game } = this;
    const isFirstRoll = !game.canUndo && !game.table.winnersOnly && controller.evening.ledger.games === 0;
    const phonesKey = isFirstRoll ? PHONES_KEY : { ...PHONES_KEY, hint: undefined };
    return [
      ...getMoneyBindings(context, controller),
      ...bindKeys([phonesKey], { phones: () => this.phones.show() }),
    ];
  }

  private getTableHandlers(): Partial<Record<TableKey, KeyHandler | false>> {
    const { game, controller, scene, realDiceInput } = this;
    const canAppRoll = !realDiceInput && !this.winnerInput && !game.isOver;
    return {
      roll: canAppRoll && (() => controller.rollOrTake()),
      again: game.isOver && (() => this.playAgain()),
      autoplay: canAppRoll && (() => controller.toggleAutoplay()),
      undo: realDiceInput?.hasInput
        ? () => realDiceInput.clear()
        : game.canUndo
          ? () => controller.play('undo')
          : this.navigator.canGoBack && (() => this.askToGoBack()),
      redo: game.canRedo
        ? () => controller.play('redo')
        : game.isOver && this.navigator.hasUndoneGames && (() => this.goForward()),
      correct: () => openCorrectionMenu(this.context, controller),
      actions: () => this.openActionMenu(),
      ledger: () => this.openLedger(),
      ...scene.handlers,
    };
  }

  /**
   * Warns about a key that does nothing. Someone who types faces is looking at the dice, and would not otherwise
   * notice.
   */
  private warnIfUnbound(key: Key): void {
    const isBound = [...this.getBindings(), ...COMMON_KEYS].some(({ keys }) =>
      getMatchingKeyNames(key).some((name) => keys.includes(name)),
    );
    if (!isBound) this.context.notify(`${key.name} is not a face of these dice.`);
  }

  private onPlayed(command: LCRCommand): void {
    this.realDiceInput?.clear();
    this.winnerInput?.clear();
    this.scene.update();
    this.gameOverChoices.index = 0;
    if (command === 'roll') this.diceAnimation.start();
    else this.diceAnimation.stop();
    this.context.redraw();
  }

  /** Opens a menu of the same actions as the letter keys, for the arrow keys and the mouse. */
  private openActionMenu(): void {
    const bindings = [...bindKeys(TABLE_KEYS.defaults, this.getTableHandlers()), ...this.getFixedBindings()];
    const actions = [
      ...TABLE_KEYS.defaults.filter(({ id }) => MENU_ACTIONS.includes(id)),
      ...MONEY_KEYS,
      PHONES_KEY,
    ];
    const choices = actions.map(({ id, description, keys }) => {
      const binding = bindings.find((candidate) => candidate.id === id);
      return { label: description, isDisabled: !binding, run: () => binding?.press({ name: keys[0] }) };
    });
    this.context.open(new Dialog(this.context, 'Table', [], choices));
  }

  private openLedger(): void {
    const { context, session, controller } = this;
    const endEvening = (summary: readonly string[] | undefined): void => {
      session.discard();
      context.back();
      if (summary) context.open(new SummaryView(context, summary));
    };
    context.open(
      new CurrentLedgerView(context, session.replay, controller, (summary) =>
        this.confirmDeletingUndoneGames('end the evening', () => endEvening(summary)),
      ),
    );
  }

  private readonly createNextGameWith = (players: readonly string[]): Evening =>
    createNextGame(this.session.setup, this.game, players, this.context.settings.get(FIRST_ROLLER_SETTING));

  private playAgain(): void {
    this.startNextGame(this.createNextGameWith(this.nextPlayers));
  }

  /** Starts the next game. Phones stay for a winners-only game, since they still show its winner and the money. */
  private readonly startNextGame = (evening: Evening, scoringMode?: ScoringMode): void =>
    this.confirmDeletingUndoneGames('play a new game', () => {
      const { phones } = this;
      this.showGame(this.navigator.startNextGame(evening));
      if (scoringMode === 'every roll') phones.turnOff();
      else if (scoringMode === 'phones' && !phones.isOn) phones.show();
    });

  /**
   * Runs an action after which no undone game can be redone, and deletes those games. It asks first if any would be
   * lost.
   */
  private confirmDeletingUndoneGames(label: string, action: () => void): void {
    const { context, navigator } = this;
    const run = (): void => {
      action();
      catchInputError(context, () => navigator.deleteUndoneGames());
    };
    const undoneCount = catchInputError(context, () => navigator.countUndoneGames()) ?? 0;
    if (undoneCount > 0) context.open(createDeleteUndoneDialog(context, undoneCount, { label, run }));
    else run();
  }

  private askToGoBack(): void {
    const { context, session, navigator } = this;
    const redo = this.getBindings().find(({ id }) => id === 'redo');
    const goBack = (): void => this.showGame(navigator.goBack());
    context.open(createGoBackDialog(context, session.setup.ledger.games + 1, goBack, redo));
  }

  private goForward(): void {
    catchInputError(this.context, () => this.showGame(this.navigator.goForward()));
  }

  private showGame(navigator: EveningNavigator): void {
    this.context.replace(new TableView(this.context, navigator.session, this.phones, navigator));
  }
}
