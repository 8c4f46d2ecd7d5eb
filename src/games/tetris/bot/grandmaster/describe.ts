// The questions that the network is asked about a position, and about the pieces to come.

import { PIECE_TYPES } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { type Bitboard, countBits, getMaskBelow, getMaskHeight } from '../../movegen/Bitboard';
import { Position } from '../search/Position';
import { Survey } from '../search/Survey';
import { Facts } from './Facts';
import { type Prospect, waitFor } from './prospect';

const WIDTH = Grid.WIDTH;
const STEEPEST = 4;
const STEPS = 2 * STEEPEST + 1;
const HEIGHTS = 24;
const WAITS = 11;
const PREVIEWS = 3;

const survey = new Survey();
const heights = new Int32Array(WIDTH);

export function describeProspect(facts: Facts, prospect: Prospect): void {
  const { queue, bag } = prospect;
  facts.begin(0);
  for (let at = 0; at < PREVIEWS; at++)
    facts.note(PIECE_TYPES.indexOf(queue[at]) + 1, PIECE_TYPES.length + 1);
  if (queue.length === 0) for (const kind of bag) facts.add(PIECE_TYPES.indexOf(kind));
  facts.pass(PIECE_TYPES.length);
  facts.note(Math.floor(waitFor('T', prospect)), WAITS);
  facts.note(Math.floor(waitFor('I', prospect)), WAITS);
}

/** `waitForT` is in pieces, and decides what a T-spin slot is worth. */
export function describePosition(facts: Facts, position: Position, waitForT: number): void {
  const { board, spare, chained, combo } = position;
  survey.take(board);
  for (let x = 0; x < WIDTH; x++) heights[x] = getMaskHeight(board[x]);
  facts.begin(PROSPECT_ROWS);
  facts.note(2 * PIECE_TYPES.indexOf(spare) + Number(chained), 2 * PIECE_TYPES.length);
  facts.noteAny(combo + 1, 10);
  describeDanger(facts, position);
  describeSurface(facts);
  describeSlots(facts, spare === 'T' ? 0 : 1 + waitForT);
  describeFlaws(facts);
  describeCells(facts, board);
}

function describeDanger(facts: Facts, { risen, incoming }: Position): void {
  facts.note(survey.peak + risen, HEIGHTS);
  facts.note(survey.middlePeak + risen + incoming, HEIGHTS);
  facts.noteAny(risen, 12);
  facts.noteAny(incoming, 12);
}

/** The shape of every three columns side by side, and the well. */
function describeSurface(facts: Facts): void {
  let before = within(heights[1] - heights[0] + STEEPEST, STEPS);
  for (let x = 2; x < WIDTH; x++) {
    const step = within(heights[x] - heights[x - 1] + STEEPEST, STEPS);
    facts.note(before * STEPS + step, STEPS * STEPS);
    before = step;
  }
  facts.note(survey.well * 7 + within(survey.wellRows, 7), WIDTH * 7);
  facts.note(survey.bumps, 28);
  facts.noteAny(survey.pits, 10);
}

function describeSlots(facts: Facts, waitForT: number): void {
  for (let lines = 0; lines < survey.slots.length; lines++)
    if (survey.slots[lines] > 0)
      facts.add((2 * lines + survey.slots[lines] - 1) * WAITS + within(waitForT, WAITS));
  facts.pass(2 * survey.slots.length * WAITS);
}

function describeFlaws(facts: Facts): void {
  facts.note(survey.transitions >> 1, 28);
  facts.noteAny(survey.holeRows, 18);
  facts.noteAny(survey.holes - survey.holeRows, 10);
  facts.noteAny(survey.overhangs, 6);
  facts.noteAny(survey.firstCover, 12);
  facts.noteAny(survey.secondCover, 12);
}

function describeCells(facts: Facts, board: Bitboard): void {
  let [cells, caves, highest, highestAt] = [0, 0, 0, 0];
  for (let x = 0; x < WIDTH; x++) {
    const holes = ~board[x] & getMaskBelow(heights[x]);
    cells += countBits(board[x]);
    if (holes === 0) continue;
    caves += countBits(holes & ~(holes >>> 1));
    const top = getMaskHeight(holes);
    if (top > highest) {
      highest = top;
      highestAt = x;
    }
    describeRoof(facts, board, x, top);
  }
  facts.pass(3 * 3 * 5 * 5);
  facts.note(cells >> 2, 50);
  facts.noteAny(caves, 14);
  describeDigging(facts, board, highestAt, highest);
}

/** A hole that is open to one side: its roof, its depth, and the ground to its left and right. */
function describeRoof(facts: Facts, board: Bitboard, x: number, top: number): void {
  const left = x > 0 ? within(top - heights[x - 1] + 1, 5) : 0;
  const right = x < WIDTH - 1 ? within(top - heights[x + 1] + 1, 5) : 0;
  if (left < 2 && right < 2) return;
  const shape = 3 * within(heights[x] - top - 1, 3) + within(depthOf(board[x], top) - 1, 3);
  facts.add((shape * 5 + left) * 5 + right);
}

/** The highest hole: where it is, how deep it goes, and the cells to fill before it is open. */
function describeDigging(facts: Facts, board: Bitboard, at: number, top: number): void {
  const roof = board[at] & ~getMaskBelow(top);
  let gaps = 0;
  if (top > 0) for (let x = 0; x < WIDTH; x++) gaps += countBits(roof & ~board[x]);
  facts.noteAny(top > 0 ? 1 + at * 5 + within(depthOf(board[at], top) - 1, 5) : 0, 1 + WIDTH * 5);
  facts.noteAny(gaps, 24);
}

function depthOf(column: number, top: number): number {
  return top - getMaskHeight(column & getMaskBelow(top));
}

/** The nearest of so many answers, which count from 0. */
function within(answer: number, answers: number): number {
  return Math.max(0, Math.min(answer, answers - 1));
}

function rowsAfter(describe: (facts: Facts) => void): number {
  const facts = new Facts();
  describe(facts);
  return facts.block;
}

const PROSPECT_ROWS = rowsAfter((facts) => describeProspect(facts, { queue: [], bag: PIECE_TYPES }));
/** How many facts there can be. */
export const ROWS = rowsAfter((facts) => describePosition(facts, new Position(), 0));
