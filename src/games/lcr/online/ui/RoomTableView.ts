import type { Parlour } from '../../../../rooms/ui/RoomEntry';
import type { Key } from '../../../../terminal/keys';
import { type Binding, bindKeys, withoutTakenKeys } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import type { View, ViewContext } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { loadLineChart } from '../../../../ui/widgets/LineChart';
import { TABLE_KEYS, VICTIM_KEYS } from '../../keys';
import { describeRules, howToPlay } from '../../model/houseRules';
import { loadLog } from '../../table/ui/DiceLog';
import { chipToTake, seatName } from '../../table/ui/narration';
import { putRight } from '../../table/ui/putRight';
import { RealDice } from '../../table/ui/RealDice';
import { ResultGuard } from '../../table/ui/ResultGuard';
import { type Extras, TableScene } from '../../table/ui/TableScene';
import { Tumble } from '../../table/ui/Tumble';
import { offeredVictim, victimBeside } from '../../table/victims';
import type { News, TableCopy } from '../client/TableCopy';
import { RoomLedger } from './RoomLedger';

const IN_A_ROOM =
  'In a room you roll on your own turn. The host can roll for anyone, undo and put things right.';

/** The room's table, as one guest sees it. */
export class RoomTableView implements View {
  readonly keymapInUse = TABLE_KEYS;
  private readonly scene: TableScene;
  private readonly tumble: Tumble;
  private readonly typing: RealDice;
  private readonly guard: ResultGuard;
  private readonly ending: ChoiceList;
  private victim: number | undefined;

  constructor(
    private readonly display: ViewContext,
    private readonly table: TableCopy,
    private readonly parlour: Parlour,
  ) {
    const { evening, game, odds } = table;
    this.scene = new TableScene(display, { setup: evening, practice: false }, game, odds);
    this.tumble = new Tumble(display);
    this.typing = new RealDice(display, game, (command) => table.play(command));
    this.guard = new ResultGuard(display.clock, game);
    this.ending = new ChoiceList(
      3,
      (index) =>
        [
          { label: parlour.rematchLabel, run: () => parlour.rematch() },
          { label: parlour.isLeader ? 'Settle up' : 'The ledger', run: () => this.openLedger() },
          { label: 'To the lobby', run: () => display.back() },
        ][index],
    );
    // Before the game, and not at its first roll.
    loadLog();
    loadLineChart();
    table.onNews = (news) => this.follow(news);
    this.follow('played');
  }

  get wantsReleases(): boolean {
    return TABLE_KEYS.needsProtocol(this.display.settings);
  }

  onClose(): void {
    this.table.onNews = () => undefined;
    this.tumble.stop();
    this.scene.close();
  }

  getHelp(): { title: string; text: string[] } {
    const { table } = this.table.game;
    const { title, summary } = describeRules(table.rules);
    return { title: 'LCR', text: [howToPlay(table), `${title}: ${summary}`, IN_A_ROOM] };
  }

  interceptKey(key: Key): boolean {
    this.display.redraw();
    return this.guard.stops(key);
  }

  getBindings(): Binding[] {
    const { display, table, parlour, scene, realDice } = this;
    const { game } = table;
    const { isLeader } = parlour;
    const own = bindKeys(TABLE_KEYS.getEffectiveKeys(display), {
      roll: !realDice && !game.isOver && (() => this.roll()),
      again: game.isOver && (() => parlour.rematch()),
      undo: realDice?.hasBegun
        ? () => realDice.clear()
        : isLeader && game.canUndo && (() => table.play('undo')),
      redo: isLeader && game.canRedo && (() => table.play('redo')),
      correct: isLeader && (() => putRight(display, table)),
      ledger: () => this.openLedger(),
      ...scene.handlers,
    });
    const hints: Record<string, string | undefined> = {
      roll: table.isOwnTurn ? 'roll' : isLeader ? `roll for ${this.roller}` : undefined,
      again: parlour.rematchLabel.toLowerCase(),
    };
    const first = this.momentKeys();
    const named = own.map((one) => (one.id in hints ? { ...one, hint: hints[one.id] } : one));
    return [...first, ...withoutTakenKeys(first, named), ...parlour.bindings()];
  }

  draw(canvas: Canvas): void {
    this.scene.draw(canvas, canvas.contentArea, {
      dice: this.dice(),
      victim: this.mayPlay ? this.victim : undefined,
      choices: this.table.game.isOver ? this.ending : undefined,
    });
  }

  /** While the dice tumble nothing else changes, and the host may have fifty screens to draw. */
  get update(): View['update'] {
    return this.scene.hasDicePane ? (canvas) => this.scene.drawDice(canvas, this.dice()) : undefined;
  }

  private dice(): Extras['dice'] {
    const { lastRoll } = this.scene;
    const tumbling = lastRoll && { dice: this.tumble.dice(lastRoll) };
    const prompt = this.prompt();
    return { ...tumbling, ...(prompt && { prompt }), ...this.realDice?.display(lastRoll !== undefined) };
  }

  private get mayPlay(): boolean {
    return this.table.isOwnTurn || this.parlour.isLeader;
  }

  private get roller(): string {
    const { game } = this.table;
    return seatName(game.standing.seat, game, 12);
  }

  /** Set while this is the keyboard at which the faces of real dice are awaited. */
  private get realDice(): RealDice | undefined {
    const { realDice, game } = this.table;
    return realDice && this.parlour.isLeader && !game.isOver && this.victim === undefined
      ? this.typing
      : undefined;
  }

  /** What happens next, where the room has more to say of it than the table has. */
  private prompt(): Line | undefined {
    const { table, parlour } = this;
    const { theme } = this.display;
    const { isOver, standing } = table.game;
    if (parlour.isReconnecting) return [['Line dropped. Calling again…', theme.loss]];
    if (isOver) return undefined;
    if (table.isOwnTurn)
      return [
        [`▸ Your turn: ${standing.wilds > 0 ? `take ${chipToTake(table.game)}` : 'roll'}`, theme.heading],
      ];
    return parlour.memberAt(standing.seat)?.isPresent
      ? undefined
      : ['▸ ', this.roller, ' is away'].map((text) => [text, theme.loss]);
  }

  private momentKeys(): Binding[] {
    const { table, victim } = this;
    if (table.game.isOver) return this.ending.getBindings('select');
    if (victim === undefined || !this.mayPlay) return this.realDice?.bindings() ?? [];
    const choose = (by: 1 | -1) => (): void => void (this.victim = victimBeside(table.game, victim, by));
    return bindKeys(VICTIM_KEYS, {
      up: choose(-1),
      down: choose(1),
      take: () => table.play({ take: victim }),
    });
  }

  private roll(): void {
    if (this.mayPlay) this.table.play('roll');
    else this.display.notify(`It is ${this.roller}'s turn.`);
  }

  private follow(news: News): void {
    this.display.redraw();
    if (news === 'odds') return;
    this.typing.clear();
    this.scene.follow();
    this.victim = offeredVictim(this.table.game);
    this.ending.index = 0;
    if (news === 'rolled') this.tumble.start();
    else this.tumble.stop();
  }

  private openLedger(): void {
    this.display.open(new RoomLedger(this.display, this.table, this.parlour));
  }
}
