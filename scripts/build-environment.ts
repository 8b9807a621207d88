/** Vitest sets these, and Vite, Astro and Svelte would take them for their own settings. */
const LEFT_BY_A_TEST_RUNNER = ['VITEST', 'TEST', 'MODE', 'DEV', 'PROD', 'SSR', 'BASE_URL'];

/** The environment for a build that is the same whoever asks for it. */
export const BUILD_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...Object.fromEntries(LEFT_BY_A_TEST_RUNNER.map((name) => [name, undefined])),
  NODE_ENV: 'production',
};
