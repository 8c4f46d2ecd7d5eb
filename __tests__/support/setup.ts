import fc from 'fast-check';

// A fixed seed makes property tests repeatable. Set SEED to try other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225), numRuns: 60 });
