import * as v from 'valibot';
import {
  choiceSchema,
  integerSchema,
  iterableSchema,
  looseBooleanSchema,
  looseSeedSchema,
  validateArgument,
  withDefaults,
} from '../../core/schemas';
import { pieceTypeSchema } from './engine/checks';
import { Game, getRulesInForce } from './engine/Game';
import { DEFAULT_SETUP, type GameSetup as EngineSetup, SETUP_FIELD_SCHEMAS } from './engine/GameSetup';
import { TETRIS_RULES_VERSION } from './engine/RulesVersion';
import { DEFAULT_MODE, DEFAULT_MODERN_MODE, getMode, type ModeName, MODES } from './modes';
import { type LibraryMode, toLibraryMode } from './modes/libraryMode';
import { getOptionSchemas } from './replays/schemas';

/** How a game of Tetris starts. `new Game()` takes any part of it. */
export interface Setup extends EngineSetup {
  /** The mode. The default is `classic`, or `marathon` if `rules` is given. */
  readonly mode: ModeName;
  /** In Sprint, the lines to clear: 20, 40 or 100. */
  readonly lines?: number;
}

/** The set-ups that the library accepts. A caller is not held to the limits that only files and the menu need. */
const librarySetupSchema = v.looseObject({
  ...SETUP_FIELD_SCHEMAS,
  mode: choiceSchema(MODES.map(({ name }) => name as ModeName)),
  seed: looseSeedSchema,
  queue: iterableSchema(pieceTypeSchema),
  rows: v.nullish(integerSchema(), 0),
  endless: looseBooleanSchema,
  drill: looseBooleanSchema,
  countdown: v.custom<number>(
    (ms) => ms === null || (Number.isFinite(ms) && Number(ms) >= 0),
    'a number, 0 or more',
  ),
});

/**
 * A game of Tetris on one board, exported by the library as `Game`. It is the engine's game, with its mode chosen by
 * name and its set-up checked.
 */
export class LibraryGame extends Game {
  declare readonly setup: Setup;
  override readonly mode: LibraryMode;

  /** Starts a game. To replay a stored game, pass the `rulesVersion` in its header. */
  constructor(options: Partial<Setup> = {}, rulesVersion: number = TETRIS_RULES_VERSION) {
    const defaultMode = v.is(v.object({ rules: v.string() }), options) ? DEFAULT_MODERN_MODE : DEFAULT_MODE;
    const setup = validateArgument(
      librarySetupSchema,
      withDefaults({ ...DEFAULT_SETUP, mode: defaultMode.name }, options, 'setup'),
      'setup',
    );
    const namedMode = getMode(setup);
    validateArgument(v.object(getOptionSchemas(namedMode)), setup, 'setup');
    const mode = toLibraryMode(namedMode, getRulesInForce(setup, namedMode));
    if (mode.digs) validateArgument(integerSchema({ min: 1, max: Infinity }), setup.rows, 'setup.rows');
    super(
      setup,
      namedMode,
      validateArgument(integerSchema({ min: 1, max: TETRIS_RULES_VERSION }), rulesVersion, 'rulesVersion'),
    );
    this.mode = mode;
  }

  /** Queues an opponent's attack, as the command `{ garbage: rows }` does, but without an event. */
  receive(rows: number): void {
    this.queueGarbage(validateArgument(integerSchema(), rows, 'rows'));
  }
}
