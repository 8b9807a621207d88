import { expect, test } from 'vitest';
import { problemsIn } from '../../scripts/ruff.ts';

const UNUSED = 'def f(a):\n    b = []\n    return a\n';

test.each([
  ['src/lib/tiles/programs/x/solution.py', 'def f(a):\n    return a\n', []],
  ['src/lib/tiles/programs/x/solution.py', 'def f(a):\n  return a\n', [/npm run format/]],
  ['src/lib/tiles/programs/x/solution.py', UNUSED, [/:2: F841/]],
  ['src/lib/tiles/programs/x/starter.py', UNUSED, []],
  ['src/interpreter/python/harness/x.py', 'def f(a) -> int:\n    return a\n', [/ANN001/]],
])('%s: %j', (path, source, problems) => {
  expect(problemsIn(path, source)).toEqual(problems.map((each) => expect.stringMatching(each)));
});
