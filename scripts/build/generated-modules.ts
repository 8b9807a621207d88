import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PROGRAMS = '{src,templates/*/src}/{lib,interpreter}/**/*.{js,py,pseudo}';
const GENERATED = '{src,templates/*/src}/{lib,interpreter}/**/generated/*.ts';

interface FileList {
  readonly pattern: string;
  readonly file: string;
  readonly name: string;
}

const FILE_LISTS: readonly FileList[] = [
  {
    pattern: 'src/lib/*/exercises/*.ts',
    file: 'src/lib/exercise/generated/definition-files.ts',
    name: 'definitionFiles',
  },
  {
    pattern: 'src/lib/*/exercises/earlier/*.ts',
    file: 'src/lib/exercise/generated/earlier-files.ts',
    name: 'earlierFiles',
  },
  {
    pattern: 'src/lib/*/questions.ts',
    file: 'src/lib/exercise/generated/question-files.ts',
    name: 'questionFiles',
  },
  ...['functions', 'help', 'problems'].map((kind) => ({
    pattern: `src/lib/*/notebook/*${kind}.ts`,
    file: `src/lib/notebook/generated/${kind}-files.ts`,
    name: 'files',
  })),
];

type Module = readonly [path: string, source: string];

const find = (root: string, pattern: string): string[] =>
  globSync(pattern, { cwd: root })
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

function textModule(root: string, path: string): Module {
  const { dir, base } = posix.parse(path);
  const text = readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
  return [
    `${dir}/generated/${base}.ts`,
    `// Generated from ../${base}.\nexport default ${JSON.stringify(text)} as string;\n`,
  ];
}

function listModule(root: string, { pattern, file, name }: FileList): Module {
  const paths = find(root, pattern);
  const folder = posix.dirname(file);
  const lines = [
    `// Generated from ${pattern}.`,
    ...paths.map((path, at) => `import * as file${at} from '${posix.relative(folder, path)}';`),
    `export const ${name}: Record<string, object> = {`,
    ...paths.map((path, at) => `  '${path}': file${at},`),
    '};\n',
  ];
  return [file, lines.join('\n')];
}

/**
 * Vite, Node and the compiled package share no way to import a file as text or a folder as a list,
 * so both are written as ordinary modules, into `generated/` folders that git ignores.
 */
export function generateModules(root = ROOT): void {
  const modules = new Map([
    ...find(root, PROGRAMS).map((path) => textModule(root, path)),
    ...FILE_LISTS.map((list) => listModule(root, list)),
  ]);
  for (const path of find(root, GENERATED)) {
    if (!modules.has(path)) rmSync(join(root, path), { force: true });
  }
  for (const [path, source] of modules) {
    const file = join(root, path);
    if (existsSync(file) && readFileSync(file, 'utf8') === source) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, source);
  }
}

/** Generates the modules now, and again whenever a watching server sees their sources change. */
export function generatedModules(): Plugin {
  generateModules();
  return {
    name: 'generated-modules',
    watchChange(id) {
      if (/\.(js|py|pseudo)$|\/questions\.ts$|\/(exercises|earlier|notebook)\/[^/]+\.ts$/.test(id))
        generateModules();
    },
  };
}
