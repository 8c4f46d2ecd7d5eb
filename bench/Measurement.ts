/** One row of the benchmark's report. */
export interface Measurement {
  work: string;
  measured: string;
  target: string;
  met: boolean;
}
