import fc from 'fast-check';

// A fixed seed keeps every run alike. Set SEED to explore further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225), numRuns: 60 });
