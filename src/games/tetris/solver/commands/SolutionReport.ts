import type { Program } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { canPrintColours, printLines, printStyledLines, withProgress } from '../../../../command/output';
import { detectCapabilities } from '../../../../terminal/capabilities';
import { PLAIN, type Style } from '../../../../terminal/style';
import { formatCount } from '../../../../text/format';
import { ASCII_SETTING, BACKGROUND_SETTING, PALETTE_SETTING } from '../../../../ui/displaySettings';
import { Theme } from '../../../../ui/Theme';
import { Grid, toGreyBoard } from '../../engine/Grid';
import type { ClearProblem } from '../ClearProblem';
import type { QueuePatternList } from '../QueuePatternList';
import { formatQueueShare } from '../shares';
import {
  findMinimalSet,
  findSolutions,
  type MinimalSet,
  type Solution,
  type SolutionList,
} from '../solutions/findSolutions';
import { writeSolutionFumen, writeSolutionsLink } from '../solutions/solutionFumens';
import { drawTilesApart } from '../solutions/tiles';
import { colourSolution, SOLUTION_WIDTH } from '../ui/solutionPicture';

const DEFAULT_COLUMNS = 80;
const GAP = 3;

type Run = readonly [text: string, style: Style];

/** What `pc` prints for `--solutions` and `--minimal`. */
export class SolutionReport {
  private constructor(
    private readonly problem: ClearProblem,
    readonly list: SolutionList,
    private readonly minimal: MinimalSet | undefined,
    private readonly flags: Flags,
  ) {}

  static async create(
    problem: ClearProblem,
    patterns: QueuePatternList,
    flags: Flags,
  ): Promise<SolutionReport> {
    const list = await withProgress('Searching', flags, (report) => findSolutions(problem, patterns, report));
    const minimal = flags.has('minimal')
      ? await withProgress('Finding a minimal set', flags, (report) => findMinimalSet(list, report))
      : undefined;
    return new SolutionReport(problem, list, minimal, flags);
  }

  toJson(): object {
    const { problem, list, minimal, flags } = this;
    const describe = (solution: Solution): object => ({
      fumen: writeSolutionFumen(problem, solution, list.queues),
      queues: solution.queueCount,
    });
    return {
      solutions: flags.has('solutions') ? list.solutions.map(describe) : undefined,
      minimal: minimal?.solutions.map(describe),
      isMinimalProved: minimal?.isProved,
      link: this.link ?? null,
    };
  }

  print(program: Program): void {
    const { list, minimal, flags, link } = this;
    if (!link) return printLines(['', 'There is no solution.']);
    const theme = canPrintColours() ? readTheme(program, flags) : undefined;
    if (flags.has('solutions'))
      this.printSet(
        `${formatCount(list.solutions.length, 'solution')}, most useful first:`,
        list.solutions,
        theme,
      );
    if (minimal) this.printSet(describeMinimalSet(minimal, list), minimal.solutions, theme);
    printLines(['', link]);
  }

  /** The link to the minimal set if that was asked for, and otherwise to all the solutions. */
  private get link(): string | undefined {
    const { solutions } = this.minimal ?? this.list;
    return solutions.length > 0
      ? writeSolutionsLink(this.problem, solutions, this.list.queues.length)
      : undefined;
  }

  /** Prints solutions side by side. Without a theme, they are plain letters. */
  private printSet(heading: string, solutions: readonly Solution[], theme: Theme | undefined): void {
    const board = toGreyBoard(this.problem.board);
    const captions = solutions.map(
      ({ queueCount }, index) => `${index + 1}. ${formatQueueShare(queueCount, this.list.queues.length)}`,
    );
    const pictureWidth = theme ? SOLUTION_WIDTH : Grid.WIDTH;
    const width = captions.reduce((widest, { length }) => Math.max(widest, length + 1), pictureWidth + GAP);
    const margin: Run = [' '.repeat(width - pictureWidth), PLAIN];
    const toRuns = (picture: readonly string[]): Run[][] =>
      theme ? colourSolution(picture, this.problem.rules, theme) : picture.map((row) => [[row, PLAIN]]);
    const toBlock = ({ tiles }: Solution, caption: string): Run[][] => [
      [[caption.padEnd(width), PLAIN]],
      ...toRuns(drawTilesApart(board, tiles)).map((runs) => [...runs, margin]),
    ];
    const perRow = Math.max(1, Math.floor((process.stdout.columns || DEFAULT_COLUMNS) / width));
    printLines(['', heading]);
    for (let first = 0; first < solutions.length; first += perRow) {
      const band = solutions
        .slice(first, first + perRow)
        .map((solution, index) => toBlock(solution, captions[first + index]));
      printStyledLines([[], ...band[0].map((_, row) => band.flatMap((block) => block[row]))]);
    }
  }
}

function describeMinimalSet({ solutions, isProved }: MinimalSet, all: SolutionList): string {
  const size = `${solutions.length} of the ${formatCount(all.solutions.length, 'solution')}`;
  return isProved
    ? `A minimal set has ${size}:`
    : `The best set found has ${size}. It is not proved minimal:`;
}

function readTheme(program: Program, flags: Flags): Theme {
  const { settings } = program.createServices(flags);
  const { colours, background, unicode } = detectCapabilities(process.env);
  const chosen = settings.get(BACKGROUND_SETTING);
  const isAscii = !unicode || flags.has('ascii') || settings.get(ASCII_SETTING);
  return new Theme(settings.get(PALETTE_SETTING), colours, chosen === 'auto' ? background : chosen, isAscii);
}
