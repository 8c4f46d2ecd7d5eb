/** One row of the benchmark's report. */
export interface Figure {
  work: string;
  measured: string;
  target: string;
  met: boolean;
}
