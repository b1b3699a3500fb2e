import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { tracedImports } from './src/build/traced-imports.ts';

const engine = fileURLToPath(new URL('src/engine/index.ts', import.meta.url));

// The end of a test file's name says what it needs. A setup runs only if one of its files does.
const BUILT = { globalSetup: ['test/support/setup-build.ts'] };
const BROWSER = {
  globalSetup: [...BUILT.globalSetup, 'test/support/setup-browser.ts'],
  expect: { poll: { timeout: 10_000 } },
};

const project = (name, ending, options = {}) => ({
  extends: true,
  test: {
    name,
    include: [`test/**/+([^.])${ending}.test.ts`],
    ...options,
  },
});

export default defineConfig({
  plugins: [tracedImports()],
  resolve: { alias: { 'ply-by-ply': engine } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Left alone, vitest keeps a core for itself, which on two cores means one file at a time.
    maxWorkers: availableParallelism(),
    // The engine's tables are then built once for each worker, and not once for each file.
    isolate: false,
    setupFiles: ['test/support/seed.ts'],
    projects: [
      project('unit', ''),
      project('content', '.built', BUILT),
      project('browser', '.browser', BROWSER),
      project('slow-unit', '.slow'),
      project('slow-content', '.built.slow', BUILT),
      project('slow-browser', '.browser.slow', BROWSER),
      // WebKit needs both cores to start Python in the time that the site allows, so it runs last, alone.
      project('slow-webkit', '.webkit.slow', { ...BUILT, sequence: { groupOrder: 1 } }),
    ],
  },
});
