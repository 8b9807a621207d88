import { PositionEncoding, Workspace, type Diagnostic } from '@astral-sh/ruff-wasm-nodejs';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { nameIn } from '../src/lib/exercise/language.ts';
import { FUNCTION_HELP } from '../src/lib/notebook/course/help.ts';

const FILES = '{src,tests,bench,scripts,docs}/**/*.py';
const RULES = ['E', 'F', 'W', 'I', 'N', 'B', 'UP', 'C4'];

interface Rules {
  readonly version: string;
  readonly select: readonly string[];
  readonly ignore: readonly string[];
  readonly builtins?: readonly string[];
  readonly width?: number;
}

/** What learners read must also run on the Python that their own computer is likely to have. */
function rulesFor(path: string): Rules {
  if (path.startsWith('src/content/')) {
    // A cell has the course at hand, shows its last line, and imports what it needs itself.
    const builtins = ['solvable', ...FUNCTION_HELP.map(({ name }) => nameIn('python', name))];
    const unseen = path.endsWith('/sandbox.py') ? ['F821'] : [];
    const ignore = ['B905', 'B018', 'E402', ...unseen];
    return { version: 'py310', select: RULES, ignore, builtins, width: 76 };
  }
  if (/^src\/lib\/(?!notebook\/)|^tests\//.test(path)) {
    // A starter sets names aside for the learner to use, and a beginner's `zip` needs no `strict`.
    const unused = /starter\.py$|^tests\//.test(path) ? ['F401', 'F841', 'B007'] : [];
    return { version: 'py310', select: RULES, ignore: ['B905', ...unused] };
  }
  return { version: 'py314', select: [...RULES, 'ANN'], ignore: ['ANN401'] };
}

const workspaces = new Map<string, Workspace>();

function workspaceFor(path: string): Workspace {
  const { version, select, ignore, builtins = [], width = 100 } = rulesFor(path);
  const settings = {
    'line-length': width,
    'target-version': version,
    builtins,
    lint: { select, ignore },
  };
  const key = JSON.stringify(settings);
  const workspace = workspaces.get(key) ?? new Workspace(settings, PositionEncoding.Utf16);
  workspaces.set(key, workspace);
  return workspace;
}

export function problemsIn(path: string, source: string): string[] {
  const workspace = workspaceFor(path);
  const found: Diagnostic[] = workspace.check(source);
  if (found.length > 0) {
    return found.map(
      ({ code, message, start_location }) => `${path}:${start_location.row}: ${code} ${message}`,
    );
  }
  return workspace.format(source) === source ? [] : [`${path}: run npm run format`];
}

if (import.meta.main) {
  const problems = globSync(FILES).flatMap((file) => {
    const path = file.replaceAll('\\', '/');
    if (process.argv.includes('--format')) {
      writeFileSync(path, workspaceFor(path).format(readFileSync(path, 'utf8')));
      return [];
    }
    return problemsIn(path, readFileSync(path, 'utf8').replaceAll('\r\n', '\n'));
  });
  for (const problem of problems) console.error(problem);
  process.exitCode = problems.length > 0 ? 1 : 0;
}
