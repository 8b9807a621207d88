import { InputError } from '../../../src/lib/input-error.ts';
import { readQuickJs } from '../../../src/interpreter/node-files.ts';
import { javaScriptEngine } from '../../../src/interpreter/notebook/javascript/engine.ts';
import { createKernel } from '../../../src/interpreter/notebook/kernel.ts';
import { serveKernel } from '../../../src/interpreter/notebook/messages.ts';
import { pythonEngine } from '../../../src/interpreter/notebook/python/engine.ts';
import { startSession } from '../../../src/interpreter/notebook/session.ts';
import { readPythonFiles } from '../../../src/interpreter/python/node-files.ts';

/** A small course, which uses all that a real one can. */
const COURSE = {
  functions: {
    echo: (args) => args,
    walkStats: () => ({ meanMoves: Infinity, keys: ['a'] }),
    nextSeed: (_, { seed }) => seed,
    sandboxNames: (_, { sandboxes }) => Object.keys(sandboxes),
    peek: (_, { sandboxes }) => Object.keys(sandboxes),
    refuse() {
      throw new InputError('No.');
    },
    say: ([text], { show }) => show({ type: 'note', text }),
    slider(_, { choices, show }) {
      const value = choices.n ?? 0;
      show({ type: 'control', label: 'n', value, min: 0, max: 9, step: 1 });
      return value;
    },
    *callEach([call, lists, how], { show }) {
      const replies = [];
      for (const args of lists) {
        const { traced, ...reply } = yield { call, args, ...how };
        if (traced) show({ type: 'steps', functionName: call.name, args, ...traced });
        replies.push(reply);
      }
      return replies;
    },
  },
  help: [
    {
      name: 'walkStats',
      parameters: ['maxMoves'],
      summary: 'Walks.',
      example: { python: 'walk_stats(1)', javascript: 'walkStats(1)' },
    },
  ],
};

const engines = {};
const loadEngine = async (language) =>
  language === 'python'
    ? pythonEngine(await readPythonFiles())
    : javaScriptEngine(await readQuickJs());

/** A new kernel in this thread. Its interpreter is compiled only once. */
export const localKernel = (limits?) =>
  createKernel((language, onmessage) => ({
    send: serveKernel(onmessage, async () =>
      startSession(await (engines[language] ??= loadEngine(language)), COURSE, limits),
    ),
    end() {},
  }));

export const notebookRun = (language, cells, more = {}) => ({
  language,
  cells: cells.map((cell, at) => ({
    id: `c${at}`,
    ...(typeof cell === 'string' ? { source: cell } : cell),
  })),
  files: {},
  sandboxes: {},
  ...more,
});

export function textOf(output) {
  if (output.type === 'error') return `${output.name}@${output.line ?? ''}: ${output.message}`;
  return output.value?.text ?? output.text ?? output.type;
}

/** Runs cells past any errors. `shown` gives each cell's outputs as one text. */
export function inLanguage(language) {
  const kernel = localKernel();
  const outputs = async (cells, more?) =>
    (await kernel.run(notebookRun(language, cells, more), { allowErrors: true })).map(
      (result) => result.outputs,
    );
  const shown = async (cells, more?) =>
    (await outputs(cells, more)).map((list) => list.map(textOf).join('|'));
  return { outputs, shown };
}
