import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Tests start real processes, which a busy machine can make slow. Timings are the benchmarks' job.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
