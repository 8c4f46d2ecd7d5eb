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
import { DEFAULT_MODE, type ModeName, modeOf, MODES } from './modes';
import { type ReleasedMode, toLibraryMode } from './modes/libraryMode';
import { optionEntries } from './replays/schemas';

export interface Setup extends EngineSetup {
  readonly mode: ModeName;
  /** Sprint: 20, 40 or 100. */
  readonly lines?: number;
}

/** A caller is not held to the limits that only files and the menu need. */
const callersSetup = v.looseObject({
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

/** The library's `Game`: the engine's, with its mode chosen by name and its set-up checked at the door. */
export class LibraryGame extends Game {
  declare readonly setup: Setup;
  override readonly mode: ReleasedMode;

  /** `rulesVersion` is for playing a stored game, whose header has it. */
  constructor(given: Partial<Setup> = {}, rulesVersion: number = TETRIS_RULES_VERSION) {
    const setup = validateArgument(
      callersSetup,
      withDefaults({ ...DEFAULT_SETUP, mode: DEFAULT_MODE.name }, given, 'setup'),
      'setup',
    );
    const named = modeOf(setup);
    validateArgument(v.object(optionEntries(named)), setup, 'setup');
    const mode = toLibraryMode(named, getRulesInForce(setup, named));
    if (mode.digs) validateArgument(integerSchema({ min: 1, max: Infinity }), setup.rows, 'setup.rows');
    super(
      setup,
      named,
      validateArgument(integerSchema({ min: 1, max: TETRIS_RULES_VERSION }), rulesVersion, 'rulesVersion'),
    );
    this.mode = mode;
  }

  /** Queues an opponent's attack, as `{ garbage: rows }` does, but with no event. */
  receive(rows: number): void {
    this.queueGarbage(validateArgument(integerSchema(), rows, 'rows'));
  }
}
