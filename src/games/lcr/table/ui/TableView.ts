import { Alarm } from '../../../../core/clock';
import type { GameSession } from '../../../../storage/GameSession';
import { getMatchingKeyNames, type Key } from '../../../../terminal/keys';
import {
  type Binding,
  bindKeys,
  COMMON_KEYS,
  type KeyHandler,
  withoutTakenKeys,
} from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { loadLineChart } from '../../../../ui/widgets/LineChart';
import { TABLE_KEYS, type TableKey, VICTIM_KEYS } from '../../keys';
import { createNextGame, type Evening, hasOpenAccounts } from '../../ledger/Evening';
import type { LCRCommand } from '../../model/commands';
import { describeHouseRules, describeHowToPlay } from '../../model/houseRules';
import type { LCRGame } from '../../model/LCRGame';
import { createLiveOdds } from '../../odds/ui/createLiveOdds';
import { CurrentLedgerView } from '../../season/ui/CurrentLedgerView';
import { FIRST_ROLLER_SETTING } from '../../settings';
import { Sitting } from '../Sitting';
import { TableFlow } from '../TableFlow';
import { changeTable } from './changeTable';
import { loadLog } from './DiceLog';
import { putRight } from './putRight';
import { RealDice } from './RealDice';
import { ResultGuard } from './ResultGuard';
import { deleteUndoneQuestion, goBackQuestion } from './tableQuestions';
import { TableScene } from './TableScene';
import { Tumble } from './Tumble';

const WARM_UP_DELAY = 20;
const ACTIONS: readonly TableKey[] = ['autoplay', 'undo', 'redo', 'correct', 'odds', 'ledger'];

/** One game of an evening at the table. */
export class TableView implements View {
  readonly keymapInUse = TABLE_KEYS;
  private readonly scene: TableScene;
  private readonly flow: TableFlow;
  private readonly tumble: Tumble;
  private readonly realDice: RealDice | undefined;
  private readonly ending: ChoiceList;
  private readonly warmUp: Alarm;
  private readonly guard: ResultGuard;

  constructor(
    private readonly context: AppContext,
    private readonly session: GameSession<Evening, LCRGame>,
    private readonly sitting: Sitting = new Sitting(context.store, session),
  ) {
    const { model, setup } = session;
    this.flow = new TableFlow(session, context.clock, {
      skipsEmptyTurns: true,
      onPlayed: (command) => this.follow(command),
      onMisfit: ({ message }) => context.notify(`${message} Chance takes over.`, 'warning'),
    });
    this.scene = new TableScene(context, session.replay, model, createLiveOdds(context));
    this.tumble = new Tumble(context);
    this.guard = new ResultGuard(context.clock, model);
    this.realDice = setup.realDice
      ? new RealDice(context, model, (command) => this.flow.play(command))
      : undefined;
    this.ending = ChoiceList.of([
      { label: 'Play again', run: () => this.playNext(this.nextWith(this.sitting.stayers)) },
      {
        label: 'Change table',
        run: () => changeTable(context, this.sitting.stayers, this.nextWith, this.playNext),
      },
      { label: 'Settle up', run: () => this.openLedger() },
      { label: 'Undo last roll', run: () => this.flow.play('undo') },
    ]);
    // The odds and the widgets are slow to start, so they wait for the first frame and are ready for the first roll.
    this.warmUp = new Alarm(context.clock);
    this.warmUp.set(WARM_UP_DELAY, () => {
      this.scene.follow();
      loadLog();
      loadLineChart();
      context.redraw();
    });
  }

  get wantsReleases(): boolean {
    return TABLE_KEYS.usesKittyOnlyKeys(this.context.settings);
  }

  onHide(): void {
    this.flow.stopAutoplay();
  }

  onClose(): void {
    const { session, game } = this;
    this.tumble.stop();
    this.warmUp.clear();
    this.scene.close();
    if (this.flow.leave(!hasOpenAccounts(session.setup, game) && !this.sitting.hasUndoneGames))
      this.context.notify('Your table is kept under Continue.');
  }

  getHelp(): { title: string; text: string[] } {
    const { title, summary } = describeHouseRules(this.game.table.rules);
    return { title: 'LCR', text: [describeHowToPlay(this.game.table), `${title}: ${summary}`] };
  }

  interceptKey(key: Key): boolean {
    if (this.realDice && this.awaitsRoll && key.text?.trim()) this.checkIsBound(key);
    return this.guard.stops(key);
  }

  getBindings(): Binding[] {
    const first = this.momentKeys();
    const table = bindKeys(TABLE_KEYS.getEffectiveKeys(this.context), this.tableHandlers());
    const named = table.map((one) =>
      one.id === 'autoplay' && this.flow.isAutoplaying ? { ...one, hint: 'stop' } : one,
    );
    return [...first, ...withoutTakenKeys(first, named)];
  }

  draw(canvas: Canvas): void {
    const { scene, flow, game, realDice } = this;
    const tumbling = scene.lastRoll && { dice: this.tumble.dice(scene.lastRoll) };
    const typing = realDice && this.awaitsRoll ? realDice.display(scene.lastRoll !== undefined) : undefined;
    scene.draw(canvas, canvas.contentArea, {
      dice: { ...tumbling, ...typing },
      victim: flow.victim,
      choices: game.isOver ? this.ending : undefined,
    });
  }

  private get game(): LCRGame {
    return this.session.model;
  }

  private get awaitsRoll(): boolean {
    return !this.game.isOver && this.flow.victim === undefined;
  }

  /** The keys of whatever the table is waiting for. They come before the table's own. */
  private momentKeys(): Binding[] {
    const { flow } = this;
    if (this.game.isOver) return this.ending.getBindings('select');
    if (this.awaitsRoll) return this.realDice?.bindings() ?? [];
    return bindKeys(VICTIM_KEYS, {
      up: () => flow.chooseVictim(-1),
      down: () => flow.chooseVictim(1),
      take: () => flow.playOn(),
    });
  }

  private tableHandlers(): Partial<Record<TableKey, KeyHandler | false>> {
    const { game, flow, scene, realDice } = this;
    const rollsItself = !realDice && !game.isOver;
    return {
      roll: rollsItself && (() => flow.playOn()),
      again: game.isOver && (() => this.playNext(this.nextWith(this.sitting.stayers))),
      autoplay: rollsItself && (() => flow.toggleAutoplay()),
      undo: realDice?.hasBegun
        ? () => realDice.clear()
        : game.canUndo
          ? () => flow.play('undo')
          : this.sitting.canGoBack && (() => this.askToGoBack()),
      redo: game.canRedo
        ? () => flow.play('redo')
        : game.isOver && this.sitting.hasUndoneGames && (() => this.goForward()),
      correct: () => putRight(this.context, flow),
      actions: () => this.openActions(),
      ledger: () => this.openLedger(),
      ...scene.handlers,
    };
  }

  /** Someone typing faces is looking at the dice, and would not notice that a key did nothing. */
  private checkIsBound(key: Key): void {
    const isBound = [...this.getBindings(), ...COMMON_KEYS].some(({ keys }) =>
      getMatchingKeyNames(key).some((name) => keys.includes(name)),
    );
    if (!isBound) this.context.notify(`${key.name} is not a face of these dice.`);
  }

  private follow(command: LCRCommand): void {
    this.realDice?.clear();
    this.scene.follow();
    this.ending.index = 0;
    if (command === 'roll') this.tumble.start();
    else this.tumble.stop();
    this.context.redraw();
  }

  /** The same actions as the letter keys, for the arrows and the mouse. */
  private openActions(): void {
    const handlers = this.tableHandlers();
    const choices = TABLE_KEYS.defaults
      .filter(({ id }) => ACTIONS.includes(id))
      .map(({ id, description, keys }) => {
        const press = handlers[id];
        return { label: description, isDisabled: !press, run: () => press && press({ name: keys[0] }) };
      });
    this.context.open(new Dialog(this.context, 'Table', [], choices));
  }

  private openLedger(): void {
    const { context, session, game } = this;
    const end = (): void => {
      session.discard();
      context.back();
    };
    context.open(
      new CurrentLedgerView(context, session.replay, game, () =>
        this.inPlaceOfUndoneGames('end the evening', end),
      ),
    );
  }

  private readonly nextWith = (players: readonly string[]): Evening =>
    createNextGame(this.session.setup, this.game, players, this.context.settings.get(FIRST_ROLLER_SETTING));

  private readonly playNext = (evening: Evening): void =>
    this.inPlaceOfUndoneGames('play a new game', () => this.moveTo(this.sitting.goOn(evening)));

  /** Takes a step after which no undone game can be redone. It asks first if any would be lost. */
  private inPlaceOfUndoneGames(label: string, step: () => void): void {
    const { context, sitting } = this;
    const run = (): void => {
      step();
      catchInputError(context, () => sitting.deleteUndoneGames());
    };
    const undone = catchInputError(context, () => sitting.countUndoneGames()) ?? 0;
    if (undone > 0) context.open(deleteUndoneQuestion(context, undone, { label, run }));
    else run();
  }

  private askToGoBack(): void {
    const { context, session, sitting } = this;
    const redo = this.getBindings().find(({ id }) => id === 'redo');
    const goBack = (): void => this.moveTo(sitting.goBack());
    context.open(goBackQuestion(context, session.setup.ledger.games + 1, goBack, redo));
  }

  private goForward(): void {
    catchInputError(this.context, () => this.moveTo(this.sitting.goForward()));
  }

  private moveTo(sitting: Sitting): void {
    this.context.replace(new TableView(this.context, sitting.session, sitting));
  }
}
