// Everything that running a program needs. A page loads it at the first run.
export { runInBrowser } from '../../interpreter/in-browser.ts';
export { default as RunOutcome } from '../exercise/RunOutcome.svelte';
export { runTests, stepThroughExample } from '../exercise/run-exercise.ts';
export { traceProgram } from '../trace/trace-program.ts';
export { default as TraceViewer } from '../trace/TraceViewer.svelte';
