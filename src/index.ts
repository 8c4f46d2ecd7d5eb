// The library. Whatever is exported here must keep working in every later release, so it is kept small.

export type { Face } from './games/lcr/model/Die';
export type { RuleName } from './games/lcr/model/houseRules';
export type { LCRCommand } from './games/lcr/model/commands';
export { type LCREvent, LcrModel as LCRGame, type LCRSnapshot } from './games/lcr/model/LcrModel';
export type { LcrSetup as Table } from './games/lcr/model/LcrSetup';
export { computeOdds, type OddsOptions, type OddsQuery } from './games/lcr/odds/computeOdds';
export type { GameLength } from './games/lcr/odds/simulation/statistics';
export { simulate, type Simulation, type SimulationOptions } from './games/lcr/odds/simulate';
export type { Odds } from './games/lcr/odds/types';

export type { Action, Command, Handling } from './games/tetris/engine/commands';
export type { GameEvent } from './games/tetris/engine/events';
export type { GameSnapshot } from './games/tetris/engine/Game';
export { LibraryGame as Game, type Setup } from './games/tetris/LibraryGame';
export type {
  Color,
  Direction,
  Facing,
  PieceType as Kind,
  Location,
  RotationDirection as Turn,
} from './games/tetris/engine/geometry';
export { type Cell, Grid } from './games/tetris/engine/Grid';
export type { Piece, Rotation } from './games/tetris/engine/Piece';
export { classicRotation, type RotationSystem, superRotation } from './games/tetris/engine/RotationSystem';
export type { RotationPath } from './games/tetris/engine/Square';
export { BarShape } from './games/tetris/engine/shapes/BarShape';
export { JShape } from './games/tetris/engine/shapes/JShape';
export { LShape } from './games/tetris/engine/shapes/LShape';
export { SquareShape } from './games/tetris/engine/shapes/SquareShape';
export { SShape } from './games/tetris/engine/shapes/SShape';
export { TShape } from './games/tetris/engine/shapes/TShape';
export { ZShape } from './games/tetris/engine/shapes/ZShape';
