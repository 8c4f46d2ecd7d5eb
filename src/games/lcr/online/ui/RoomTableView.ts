import type { RoomViewContext } from '../../../../rooms/ui/RoomGameUi';
import type { Key } from '../../../../terminal/keys';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import type { View, ViewContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { loadLineChart } from '../../../../ui/widgets/LineChart';
import { TABLE_KEYS, VICTIM_KEYS } from '../../keys';
import { describeHouseRules, describeHowToPlay } from '../../model/houseRules';
import { describeChipToTake } from '../../model/turns';
import { getAdjacentVictim, getSuggestedVictim } from '../../table/TableController';
import { openCorrectionMenu } from '../../table/ui/correctionMenu';
import { DiceAnimation } from '../../table/ui/DiceAnimation';
import { loadLogWidget } from '../../table/ui/DiceLog';
import { EnterKeyGuard } from '../../table/ui/EnterKeyGuard';
import { getMoneyBindings, orderTableBindings } from '../../table/ui/moneyBindings';
import { RealDiceInput } from '../../table/ui/RealDiceInput';
import { type LiveTableState, TableScene } from '../../table/ui/TableScene';
import { getSeatName } from '../../table/ui/tableText';
import { WinnerInput } from '../../table/ui/WinnerInput';
import type { LcrChange, LcrClient } from '../client/LcrClient';
import { RoomLedgerView } from './RoomLedgerView';

const ROOM_HELP =
  'In a room you roll on your own turn. The host can roll for anyone, undo and put things right.';

/** Shows the room's LCR game to one member, and sends their commands. */
export class RoomTableView implements View {
  readonly keymapInUse = TABLE_KEYS;
  private readonly scene: TableScene;
  private readonly diceAnimation: DiceAnimation;
  private readonly realDiceInput: RealDiceInput;
  private readonly winnerInput: WinnerInput;
  private readonly resultGuard: EnterKeyGuard;
  private readonly gameOverChoices: ChoiceList;
  private victim: number | undefined;

  constructor(
    private readonly context: ViewContext,
    private readonly client: LcrClient,
    private readonly room: RoomViewContext,
  ) {
    const { evening, game, odds } = client;
    this.scene = new TableScene(context, { setup: evening, practice: false }, game, odds);
    this.diceAnimation = new DiceAnimation(context);
    this.realDiceInput = new RealDiceInput(context, game, (command) => client.play(command));
    this.winnerInput = new WinnerInput(context, game, (command) => client.play(command));
    this.resultGuard = new EnterKeyGuard(context.clock, game);
    this.gameOverChoices = new ChoiceList(
      3,
      (index) =>
        [
          { label: room.rematchLabel, run: () => room.requestRematch() },
          { label: room.isLeader ? 'Settle up' : 'The ledger', run: () => this.openLedger() },
          { label: 'To the lobby', run: () => context.back() },
        ][index],
    );
    // Loads these modules now, so that the first roll is not delayed.
    loadLogWidget();
    loadLineChart();
    client.onChange = (change) => this.onGameChange(change);
    this.onGameChange('played');
  }

  get wantsReleases(): boolean {
    return TABLE_KEYS.usesKittyOnlyKeys(this.context.settings);
  }

  onClose(): void {
    this.client.onChange = () => undefined;
    this.diceAnimation.stop();
    this.scene.close();
  }

  getHelp(): { title: string; text: string[] } {
    const { table } = this.client.game;
    const { title, summary } = describeHouseRules(table.rules);
    return { title: 'LCR', text: [describeHowToPlay(table), `${title}: ${summary}`, ROOM_HELP] };
  }

  interceptKey(key: Key): boolean {
    this.context.redraw();
    return this.resultGuard.shouldIgnore(key);
  }

  getBindings(): Binding[] {
    const { context, client, room, scene, realDice } = this;
    const { game } = client;
    const { isLeader } = room;
    const tableBindings = bindKeys(TABLE_KEYS.getEffectiveKeys(context), {
      roll: !realDice && !game.isOver && !game.table.winnersOnly && (() => this.roll()),
      again: game.isOver && (() => room.requestRematch()),
      undo: realDice?.hasInput
        ? () => realDice.clear()
        : isLeader && game.canUndo && (() => client.play('undo')),
      redo: isLeader && game.canRedo && (() => client.play('redo')),
      correct: isLeader && (() => openCorrectionMenu(context, client)),
      ledger: () => this.openLedger(),
      ...scene.handlers,
    });
    const hints: Record<string, string | undefined> = {
      roll: client.isOwnTurn ? 'roll' : isLeader ? `roll for ${this.currentPlayerName}` : undefined,
      again: room.rematchLabel.toLowerCase(),
    };
    const priorityBindings = this.getPhaseBindings();
    const hintedBindings = tableBindings.map((binding) =>
      binding.id in hints ? { ...binding, hint: hints[binding.id] } : binding,
    );
    const moneyBindings = isLeader ? getMoneyBindings(context, client) : [];
    return [...orderTableBindings(priorityBindings, hintedBindings, moneyBindings), ...room.getBindings()];
  }

  draw(canvas: Canvas): void {
    this.scene.draw(canvas, canvas.contentArea, {
      dice: this.getDiceDisplay(),
      victim: this.mayPlay ? this.victim : undefined,
      winnerInput: this.activeWinnerInput,
      choices: this.client.game.isOver ? this.gameOverChoices : undefined,
    });
  }

  /** Redraws only the dice while they are animated, because the host may have fifty screens to draw. */
  get update(): View['update'] {
    return this.scene.hasDicePane
      ? (canvas) => this.scene.drawDice(canvas, this.getDiceDisplay())
      : undefined;
  }

  private getDiceDisplay(): LiveTableState['dice'] {
    const { lastRoll } = this.scene;
    const animated = lastRoll && { dice: this.diceAnimation.getDice(lastRoll) };
    const prompt = this.getPrompt();
    return { ...animated, ...(prompt && { prompt }), ...this.realDice?.getDisplay(lastRoll !== undefined) };
  }

  private get mayPlay(): boolean {
    return this.client.isOwnTurn || this.room.isLeader;
  }

  private get currentPlayerName(): string {
    const { game } = this.client;
    return getSeatName(game.standing.seat, game, 12);
  }

  /** The input for the winner of a winners-only game, if it is awaited from this keyboard now. */
  private get activeWinnerInput(): WinnerInput | undefined {
    const { table, isOver } = this.client.game;
    return table.winnersOnly && this.room.isLeader && !isOver ? this.winnerInput : undefined;
  }

  /** The input for real dice, if their faces are awaited from this keyboard now. */
  private get realDice(): RealDiceInput | undefined {
    const { realDice, game } = this.client;
    return realDice &&
      !game.table.winnersOnly &&
      this.room.isLeader &&
      !game.isOver &&
      this.victim === undefined
      ? this.realDiceInput
      : undefined;
  }

  /**
   * Returns a prompt that replaces the table's usual prompt, if this member is reconnecting or is to play, or the
   * current player is away.
   */
  private getPrompt(): Line | undefined {
    const { client, room } = this;
    const { theme } = this.context;
    const { isOver, standing } = client.game;
    if (room.isReconnecting) return [['Line dropped. Calling again…', theme.loss]];
    if (isOver) return undefined;
    if (client.isOwnTurn)
      return [
        [
          `▸ Your turn: ${standing.wilds > 0 ? `take ${describeChipToTake(client.game)}` : 'roll'}`,
          theme.heading,
        ],
      ];
    return room.findMemberAt(standing.seat)?.isPresent
      ? undefined
      : ['▸ ', this.currentPlayerName, ' is away'].map((text) => [text, theme.loss]);
  }

  /**
   * Returns the keys that apply only now: after the game, while choosing a wild's victim, or while typing real dice.
   */
  private getPhaseBindings(): Binding[] {
    const { client, victim } = this;
    if (client.game.isOver) return this.gameOverChoices.getBindings('select');
    if (victim === undefined || !this.mayPlay)
      return (this.activeWinnerInput ?? this.realDice)?.getBindings() ?? [];
    const choose = (step: 1 | -1) => (): void =>
      void (this.victim = getAdjacentVictim(client.game, victim, step));
    return bindKeys(VICTIM_KEYS, {
      up: choose(-1),
      down: choose(1),
      take: () => client.play({ take: victim }),
    });
  }

  private roll(): void {
    if (this.mayPlay) this.client.play('roll');
    else this.context.notify(`It is ${this.currentPlayerName}'s turn.`);
  }

  private onGameChange(change: LcrChange): void {
    this.context.redraw();
    if (change === 'odds') return;
    this.realDiceInput.clear();
    this.winnerInput.clear();
    this.scene.update();
    this.victim = getSuggestedVictim(this.client.game);
    this.gameOverChoices.index = 0;
    if (change === 'rolled') this.diceAnimation.start();
    else this.diceAnimation.stop();
  }

  private openLedger(): void {
    this.context.open(new RoomLedgerView(this.context, this.client, this.room));
  }
}
