// The worker thread's side of `LiveOdds`: the messages between them, and the queue of positions to answer.

import { systemClock } from '../../../core/systemClock';
import { getCachedSolver } from './exact/OddsSolver';
import { computeOddsInSteps, DEFAULT_ODDS_MARGIN, getEffort, type OddsProgress } from './oddsSteps';
import { isSolvable } from './positions';
import type { LcrPosition, Odds } from './types';

/** A position whose odds are requested from the worker. */
export interface OddsQuestion {
  /** Identifies the position, because object identity does not cross threads. */
  readonly id: number;
  readonly position: LcrPosition;
}

/** All the odds that are still wanted from the worker. Each request replaces the previous one. */
export interface OddsRequest {
  /** The position on screen, whose odds are refined. It is absent once it has its final answer. */
  readonly current?: OddsQuestion;
  /** Positions that need only a rough answer, most urgent first. */
  readonly earlier: readonly OddsQuestion[];
}

/** The odds that the worker has found for a question. */
export interface OddsAnswer {
  readonly id: number;
  readonly odds: Odds;
  /** Whether asking again could not give a better answer. */
  readonly isFinal: boolean;
}

const ROUGH_MARGIN = 0.005;
/** The work allowed for a rough answer, in the units of `Playout.work`. It takes some tens of milliseconds. */
const ROUGH_WORK = 2_000_000;

/** The steps of a task. Any step may yield an answer. */
type AnswerSteps = Generator<OddsAnswer | undefined, OddsAnswer>;

interface Task {
  readonly id: number;
  readonly steps: AnswerSteps;
  hasAnswered: boolean;
}

interface StepResult {
  readonly answer?: OddsAnswer;
  /** Whether this is the first answer for the position on screen. */
  readonly isUrgent: boolean;
}

/**
 * Schedules the worker's tasks. It first finds an answer for the current position, and then alternates between
 * refining that answer and answering the earlier positions.
 */
export class OddsQueue {
  private current: Task | undefined;
  private earlier: Task[] = [];
  private lastTask: Task | undefined;

  get isEmpty(): boolean {
    return !this.current && this.earlier.length === 0;
  }

  /** Replaces the tasks. A running task continues if it is still requested, and is dropped otherwise. */
  setRequest({ current, earlier }: OddsRequest): void {
    const running = new Map(this.earlier.map((task) => [task.id, task]));
    this.earlier = earlier.map((question) => running.get(question.id) ?? createTask(question, answerOnce));
    if (current?.id !== this.current?.id) this.current = current && createTask(current, answerAndRefine);
  }

  /** Does a few milliseconds of work. */
  step(): StepResult {
    const task = this.getNextTask();
    if (!task) return { isUrgent: false };
    const { done, value: answer } = task.steps.next();
    const isUrgent = task === this.current && !task.hasAnswered && answer !== undefined;
    task.hasAnswered ||= answer !== undefined;
    this.lastTask = task;
    if (done && task === this.current) this.current = undefined;
    else if (done) this.earlier.shift();
    return { answer, isUrgent };
  }

  private getNextTask(): Task | undefined {
    const { current, earlier } = this;
    const prefersEarlier = !current || (current.hasAnswered && this.lastTask === current);
    return prefersEarlier ? (earlier.at(0) ?? current) : current;
  }
}

function createTask(question: OddsQuestion, createSteps: (question: OddsQuestion) => AnswerSteps): Task {
  return { id: question.id, steps: createSteps(question), hasAnswered: false };
}

function* answerOnce({ id, position }: OddsQuestion): AnswerSteps {
  const odds = yield* withoutProgress(
    isSolvable(position) ? computeFineOdds(position) : computeRoughOdds(position),
  );
  return { id, odds, isFinal: odds.method === 'exact' };
}

function* answerAndRefine({ id, position }: OddsQuestion): AnswerSteps {
  const first = yield* withoutProgress(computeRoughOdds(position));
  if (first.method === 'exact') return { id, odds: first, isFinal: true };
  yield { id, odds: first, isFinal: false };
  const steps = computeFineOdds(position);
  for (;;) {
    const step = steps.next();
    if (step.done) return { id, odds: step.value, isFinal: true };
    const { odds } = step.value;
    yield odds && { id, odds, isFinal: false };
  }
}

/** Computes quick odds. It solves few new positions, but uses all that are already solved. */
function computeRoughOdds(position: LcrPosition): Generator<OddsProgress, Odds> {
  const solver = getCachedSolver(position);
  const effort = getEffort(position, ROUGH_MARGIN);
  const solvedChips = Math.max(effort.solvedChips, solver.chips);
  return computeOddsInSteps(position, solver, { ...effort, solvedChips, work: ROUGH_WORK });
}

function computeFineOdds(position: LcrPosition): Generator<OddsProgress, Odds> {
  return computeOddsInSteps(position, getCachedSolver(position), getEffort(position, DEFAULT_ODDS_MARGIN));
}

function* withoutProgress(steps: Generator<OddsProgress, Odds>): Generator<undefined, Odds> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield;
  return step.value;
}

/** Every report redraws the screen, so refinements are collected for this long. */
const REPORT_INTERVAL_MS = 200;

const queue = new OddsQueue();
const unreported = new Map<number, OddsAnswer>();
let reportedAt = -Infinity;
let isWorking = false;

type AnswerListener = (answers: readonly OddsAnswer[]) => void;

/**
 * Replaces this worker thread's work with `request`, and returns immediately. `onAnswers` is called as answers are
 * found or improved.
 */
export function refineOdds(request: OddsRequest, onAnswers: AnswerListener): void {
  queue.setRequest(request);
  if (!isWorking) setImmediate(runStep, onAnswers);
  isWorking = true;
}

/** Runs one step in each turn of the event loop, so that a new request can arrive between any two steps. */
function runStep(onAnswers: AnswerListener): void {
  const { answer, isUrgent } = queue.step();
  if (answer) unreported.set(answer.id, answer);
  isWorking = !queue.isEmpty;
  if (isUrgent || !isWorking || systemClock.now() - reportedAt >= REPORT_INTERVAL_MS)
    reportAnswers(onAnswers);
  if (isWorking) setImmediate(runStep, onAnswers);
}

function reportAnswers(onAnswers: AnswerListener): void {
  if (unreported.size === 0) return;
  onAnswers([...unreported.values()]);
  unreported.clear();
  reportedAt = systemClock.now();
}
