/**
 * A function that can run on a worker thread. It takes a request, and perhaps a callback for progress reports.
 * The request, the reports and the result must be plain data.
 */
export type WorkerFunction = (request: never, onProgress: never) => unknown;

/**
 * Names an exported function for a worker thread to run. Write it as
 * `const TASK: WorkerTask<typeof findClear> = { module: 'games/tetris/solver/findClear', name: 'findClear' }`,
 * with a type-only import of the function, so that the main thread never loads its module.
 */
export interface WorkerTask<Run extends WorkerFunction> {
  /** The module's path under `src/`, without its extension. */
  readonly module: string;
  readonly name: string;
  /** Never set. It only carries the function's type. */
  readonly signature?: Run;
}

export type RequestOf<Run extends WorkerFunction> = Parameters<Run>[0];
export type ProgressOf<Run extends WorkerFunction> = Parameters<Run>[1] extends (
  progress: infer Progress,
) => void
  ? Progress
  : never;

/** What a worker thread sends to its client. */
export type WorkerMessage<Run extends WorkerFunction> =
  { readonly progress: ProgressOf<Run> } | { readonly result: ReturnType<Run> };
