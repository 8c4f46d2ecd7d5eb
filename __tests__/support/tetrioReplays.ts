// Makes TETR.IO replays, in either generation of the format. Their recorded results come from the simulator, so a test
// that needs a result to be right must state it itself.

import type { Bot } from '../../src/games/tetris/bot/Bot';
import { createBot } from '../../src/games/tetris/bot/createBot';
import type { Action } from '../../src/games/tetris/engine/commands';
import { RATES } from '../../src/games/tetris/engine/rates';
import { parseHandling, parseOptions } from '../../src/games/tetris/tetrio/options';
import { readTetrioMatch } from '../../src/games/tetris/tetrio/readMatch';
import { createTetrioRuleSet } from '../../src/games/tetris/tetrio/ruleSet';
import { FrameSimulator } from '../../src/games/tetris/tetrio/simulator/FrameSimulator';
import { framesToMs, type TetrioInput, type TetrioKey } from '../../src/games/tetris/tetrio/TetrioMatch';

/** The options that a league file states in 2026. */
export const LEAGUE_FILE_OPTIONS = {
  version: 19,
  hasgarbage: true,
  allow180: true,
  nolockout: true,
  spinbonuses: 'all-mini+',
  gmargin: 7200,
  gincrease: 0.0035,
  garbagemargin: 10_800,
  garbageincrease: 0.008,
  openerphase: 14,
  b2bcharging: true,
  b2bcharge_base: 3,
  allclear_garbage: 5,
  allclear_b2b: 1,
  allclear_b2b_sends: true,
  allclear_b2b_dupes: false,
  garbagespecialbonus: true,
};

const FAST_HANDLING = { das: 6, arr: 0, dcd: 0, sdf: 41, safelock: false, cancel: false, may20g: true };
const DEFAULT_DATE = '2026-05-09T12:00:00.000Z';
/** The frames from an attack to its arrival, and from its arrival to its confirmation. */
const LAG_FRAMES = 6;

const KEY_NAMES: Record<TetrioKey, string> = {
  left: 'moveLeft',
  right: 'moveRight',
  softDrop: 'softDrop',
  hardDrop: 'hardDrop',
  cw: 'rotateCW',
  ccw: 'rotateCCW',
  half: 'rotate180',
  hold: 'hold',
};

export interface TetrioGameSetup {
  /** Options as a file states them. They are added to the league's. */
  options?: Record<string, unknown>;
  handling?: Record<string, unknown>;
  date?: string;
}

/** Plays one board, and keeps its inputs for a file. */
export class TetrioRecorder {
  readonly inputs: TetrioInput[] = [];
  readonly options: Record<string, unknown>;
  readonly handling: Record<string, unknown>;
  readonly simulator: FrameSimulator;

  constructor({ options, handling, date = DEFAULT_DATE }: TetrioGameSetup = {}) {
    this.options = { ...LEAGUE_FILE_OPTIONS, seed: 1, ...options };
    this.handling = { ...FAST_HANDLING, ...handling };
    const parsed = parseOptions(this.options, date).options;
    const rules = createTetrioRuleSet(parsed);
    this.simulator = new FrameSimulator(rules, parsed, parseHandling(this.handling, this.options));
    this.apply({ type: 'target', frame: 0, targets: ['rival'] });
  }

  get frame() {
    return this.simulator.frame;
  }

  get lifecycle() {
    return this.simulator.lifecycle;
  }

  apply(input: TetrioInput) {
    this.inputs.push(input);
    this.simulator.apply(input);
  }

  /**
   * Plays words that are separated by spaces: `+left` presses a key, `-left` releases it, `left` does both, a number
   * waits that many frames, and `left*3` repeats a word.
   */
  play(script: string, subframe = 0) {
    for (const word of script.split(' ')) {
      const [, sign, name, times = 1] = /^([+-]?)(\w+)(?:\*(\d+))?$/.exec(word)!;
      const [frame, key] = [this.frame, name as TetrioKey];
      for (let i = 0; i < Number(times); i++) {
        if (/\d/.test(name)) this.wait(Number(name));
        else {
          if (sign !== '-') this.apply({ type: 'press', frame, subframe, key });
          if (sign !== '+') this.apply({ type: 'release', frame, subframe, key });
        }
      }
    }
    return this;
  }

  wait(frames: number) {
    for (let i = 0; i < frames; i++) this.simulator.endFrame();
  }

  /** Receives a packet of garbage and confirms it at once. By default the sender has seen every attack. */
  receive(rows: number, details: { hole?: number; acknowledged?: number } = {}) {
    const packet = { frame: this.frame, sender: 'rival', packet: this.inputs.length, rows, ...details };
    this.apply({ type: 'garbage', ...packet });
    this.apply({ type: 'confirm', ...packet });
    return this;
  }
}

export interface TetrioFileSetup {
  generation?: 'new' | 'old';
  /** TETR.IO's name for the mode. */
  mode?: string | null;
  date?: string;
  players?: string[];
}

export interface TetrioMatchSetup extends TetrioFileSetup, TetrioGameSetup {
  seed?: number;
  rounds?: number;
  /** The loser of a round gives up after this many pieces, and drops pieces until the stack tops out. */
  pieces?: number;
  /** Chooses every move. Pass one that blunders to get mistakes. */
  bot?: Bot;
  effort?: number;
}

/**
 * Returns the JSON of a match between two bots that send each other garbage. Unless the garbage decides a round
 * sooner, the first player loses every third round and the second player the others.
 */
export function createTetrioMatchFile(setup: TetrioMatchSetup = {}) {
  const { seed = 1, rounds = 2, generation } = setup;
  const games = Array.from({ length: rounds }, (_, round) => {
    const options = { version: generation === 'old' ? 18 : 19, seed: seed * 1000 + round, ...setup.options };
    return playRound({ ...setup, options }, round % 3 === 1 ? 0 : 1);
  });
  return toMatchFile(games, setup);
}

/** Reads the JSON of a replay as if from a file. */
export const readTetrioJson = (json: unknown) => readTetrioMatch(JSON.stringify(json), 'test.ttrm');

function playRound(setup: TetrioMatchSetup, loser: number) {
  const { pieces = 30, effort = 40, bot = createBot() } = setup;
  const seats = [0, 1].map((seat) => ({
    seat,
    recorder: new TetrioRecorder(setup),
    /** What the seat does in each of its next frames. */
    steps: [] as string[],
    arrivals: [] as TetrioInput[],
    sent: 0,
    packets: 0,
    seen: 0,
  }));
  const planPiece = ({ recorder: { lifecycle }, seat }: (typeof seats)[number]) => {
    if (!lifecycle.piece || !lifecycle.turn) return [''];
    const givesUp = seat === loser && lifecycle.placements.length >= pieces;
    // The seats search unequally, or they would play the same game.
    const strength = { goal: 'attack' as const, effort: effort * (seat + 1) };
    const keys = (!givesUp && bot(lifecycle.turn.state, strength)?.keys) || ['hardDrop'];
    return [...Array<string>(8 + 3 * seat).fill(''), ...keys.flatMap(toSteps)];
  };
  while (!seats.some(({ recorder }) => recorder.simulator.isOver)) {
    for (const own of seats) {
      const { recorder, arrivals } = own;
      for (const input of arrivals.filter(({ frame }) => frame === recorder.frame)) {
        recorder.apply(input);
        if (input.type === 'garbage') own.seen = input.packet;
      }
      if (own.steps.length === 0) own.steps = planPiece(own);
      const step = own.steps.shift();
      if (step) recorder.play(step, (recorder.frame % 10) / 10);
      const rows = recorder.lifecycle.board.totals.sent - own.sent;
      if (rows > 0) {
        own.sent += rows;
        const packet = { sender: 'rival', packet: ++own.packets, rows, acknowledged: own.seen };
        seats[1 - own.seat].arrivals.push(
          { type: 'garbage', frame: recorder.frame + LAG_FRAMES, ...packet },
          { type: 'confirm', frame: recorder.frame + 2 * LAG_FRAMES, ...packet },
        );
      }
      recorder.wait(1);
    }
  }
  return seats.map(({ recorder }) => recorder);
}

/** Returns what to do in each frame to perform one of a bot's actions. */
function toSteps(action: Action) {
  const heldKey = ({ wallLeft: 'left', wallRight: 'right', floor: 'softDrop' } as Record<string, string>)[
    action
  ];
  const key = heldKey ?? action;
  return [`+${key}`, ...Array<string>(heldKey ? FAST_HANDLING.das + 1 : 1).fill(''), `-${key}`];
}

/** Returns the JSON of a match. Each round lists its boards in the order of the players. */
export function toMatchFile(rounds: TetrioRecorder[][], setup: TetrioFileSetup = {}) {
  const { generation = 'new', mode = 'league', date = DEFAULT_DATE, players = ['ann', 'bo'] } = setup;
  const hasWon = (recorder: TetrioRecorder) => recorder.lifecycle.ending !== 'lost';
  const score = players.map((username, seat) => ({
    username,
    wins: rounds.filter((boards) => boards[seat] && hasWon(boards[seat])).length,
  }));
  const entries = rounds.map((boards, round) => {
    const inSeatOrder = boards.map((recorder, seat) => ({
      username: players[seat],
      alive: hasWon(recorder),
      replay: toGame(recorder, players[seat], generation),
    }));
    // Real files do not keep the players in one order.
    return round % 2 === 0 ? inSeatOrder : inSeatOrder.toReversed();
  });
  const users = players.map((username) => ({ username }));
  // The result is loosely typed, so that a test can change any part of it.
  return toJson(
    generation === 'new'
      ? {
          id: null,
          gamemode: mode,
          ts: date,
          users,
          replay: { leaderboard: score, rounds: entries },
          version: 1,
        }
      : {
          endcontext: score.map(({ username, wins }) => ({ user: { username }, wins })),
          gametype: mode,
          ts: date,
          data: entries.map((round) => ({
            board: round.map(({ username, alive }) => ({ user: { username }, success: alive })),
            replays: round.map(({ replay }) => replay),
          })),
        },
  );
}

/** Returns the JSON of a solo game. */
export function toSoloFile(recorder: TetrioRecorder, setup: TetrioFileSetup = {}) {
  const { generation = 'new', mode = '40l', date = DEFAULT_DATE, players: [username] = ['ann'] } = setup;
  const game = toGame(recorder, username, generation);
  return toJson(
    generation === 'new'
      ? { id: null, gamemode: mode, ts: date, users: [{ username }], replay: game, version: 1 }
      : { user: { username }, endcontext: {}, ts: date, gametype: mode, data: game },
  );
}

const toJson = (value: object) => JSON.parse(JSON.stringify(value));

function toGame(recorder: TetrioRecorder, username: string, generation: 'new' | 'old') {
  const { frame: frames, handling, lifecycle } = recorder;
  const { totals, stack } = lifecycle.board;
  const reason = lifecycle.ending ? { lost: 'topout', finished: 'clear' }[lifecycle.ending] : 'winner';
  const rateTotals = { ...totals, time: framesToMs(frames) };
  const results = {
    gameoverreason: reason,
    aggregatestats: {
      apm: RATES.apm.of(rateTotals),
      pps: RATES.pps.of(rateTotals),
      vsscore: RATES.vs.of(rateTotals),
    },
    stats: {
      piecesplaced: totals.pieces,
      lines: totals.lines,
      holds: totals.holds,
      topcombo: totals.longestCombo,
      topbtb: totals.longestChain,
      garbage: { attack: totals.attack, sent: totals.sent, cleared: totals.garbageCleared },
    },
  };
  const rows = [...Array<string>(40).fill('.'.repeat(stack.width)), ...stack.snapshot()].slice(-40);
  const toCell = (mark: string) => (mark === '.' ? null : mark === '#' ? 'gb' : mark.toLowerCase());
  const end = {
    ...results,
    game: {
      board: rows.map((row) => [...row].map(toCell)),
      hold: { piece: lifecycle.held?.toLowerCase() ?? null },
    },
  };
  const options = { ...recorder.options, username };
  const events = recorder.inputs.map((input) => toEvent(input, generation));
  if (generation === 'new') {
    const last = { frame: frames, type: 'end', data: end };
    return { frames, events: [...events, last], options: { ...options, handling }, results };
  }
  const first = { frame: 0, type: 'full', data: { options, game: { handling } } };
  return {
    frames,
    events: [first, ...events, { frame: frames, type: 'end', data: { reason, export: end } }],
  };
}

function toEvent(input: TetrioInput, generation: 'new' | 'old') {
  const { frame } = input;
  const toMessage = (inNewFile: object, inOldFile: object) => ({
    frame,
    type: 'ige',
    data: generation === 'new' ? inNewFile : { type: 'ige', data: inOldFile },
  });
  switch (input.type) {
    case 'press':
    case 'release': {
      const data = { key: KEY_NAMES[input.key], subframe: input.subframe, hoisted: input.isHoisted };
      return { frame, type: input.type === 'press' ? 'keydown' : 'keyup', data };
    }
    case 'target':
      return toMessage(
        { type: 'target', data: { targets: input.targets } },
        { type: 'target', targets: input.targets },
      );
    case 'garbage':
    case 'confirm': {
      const { sender: gameid, rows: amt, packet: iid, acknowledged: ackiid, hole: column } = input;
      const type = input.type === 'garbage' ? 'interaction' : 'interaction_confirm';
      const data = { type: 'garbage', amt, iid, ackiid, column };
      return toMessage({ type, data: { ...data, gameid } }, { type, gameid, data });
    }
    case 'stop':
      throw new Error('A recording stops where it ends.');
  }
}
