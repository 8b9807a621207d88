import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { startKernel } from '../../src/interpreter/notebook/in-node.ts';
import type { Program } from '../../src/lib/exercise/language.ts';
import type { Language } from '../../src/lib/exercise/program.ts';
import type { Kernel } from '../../src/lib/notebook/kernel.ts';
import type { BuiltCell } from '../../src/lib/notebook/lesson-cells.ts';
import { checkSameCells, readSections, type Section } from '../../src/lib/notebook/sections.ts';

const CELLS_FILE = /^(.*\/cells\/[^/]+\.(js|py))\?cells$/;
const SECONDS_ALLOWED = 120;
/** Node cannot exit while a kernel's worker lives. */
const IDLE_MILLISECONDS = 3000;

/** Cells share their state from the top down, so the lesson must show them all, in order. */
function checkLesson(path: string, program: string): void {
  const lesson = path.replace(/\/cells\/([^/]+)\.\w+$/, '/$1.mdx');
  const shown = readFileSync(lesson, 'utf8').matchAll(/^ *<Cell\s[^>]*?\bname=["']([^"']*)/gm);
  checkSameCells(
    [...shown].map(([, name]) => name),
    readSections(program),
    lesson,
  );
}

/** A cell with no code stands for its chapter's `programs/notebook.ts`. */
function readCells(path: string, language: Language, program: string): Section[] {
  return readSections(program).map(({ id, source }) => {
    if (source) return { id, source };
    const file = path.replace(/content\/([^/]+)\/cells\/[^/]+$/, 'lib/$1/programs/notebook.ts');
    const { notebook }: { notebook: Program } = createRequire(import.meta.url)(file);
    return { id, source: notebook.sources[language].trim() };
  });
}

/** Imports `cells/x.js?cells` or `cells/x.py?cells` as its cells, each with its first outputs. */
export function lessonCells(): Plugin {
  const kernels: Partial<Record<Language, Kernel>> = {};
  const built = new Map<string, Promise<BuiltCell[]>>();
  let queue: Promise<unknown> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;

  function endKernels(): void {
    kernels.javascript?.end();
    kernels.python?.end();
    kernels.javascript = kernels.python = undefined;
  }

  async function run(language: Language, cells: Section[]): Promise<BuiltCell[]> {
    clearTimeout(idle);
    try {
      const kernel = (kernels[language] ??= startKernel());
      const results = await kernel.run(
        { language, cells, files: {}, sandboxes: {} },
        { signal: AbortSignal.timeout(SECONDS_ALLOWED * 1000) },
      );
      return results.map(({ id, outputs }, at) => {
        const error = outputs.find((output) => output.type === 'error');
        if (error)
          throw new Error(`The cell “${id}” fails on line ${error.line}: ${error.message}`);
        return { ...cells[at], outputs };
      });
    } finally {
      idle = setTimeout(endKernels, IDLE_MILLISECONDS);
    }
  }

  return {
    name: 'lesson-cells',
    enforce: 'pre',
    async load(id) {
      const [, path, extension] = CELLS_FILE.exec(id) ?? [];
      if (!path) return;
      const program = readFileSync(path, 'utf8');
      checkLesson(path, program);
      const language = extension === 'py' ? 'python' : 'javascript';
      const cells =
        built.get(path + program) ??
        queue.then(() => run(language, readCells(path, language, program)));
      built.set(path + program, cells);
      queue = cells.catch(() => undefined);
      const json = await cells.then(JSON.stringify, ({ message }: Error) =>
        this.error(`In ${path}: ${message}`),
      );
      return { code: `export default JSON.parse(${JSON.stringify(json)});`, moduleType: 'js' };
    },
  };
}
