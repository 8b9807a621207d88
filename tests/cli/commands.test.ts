import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { parseDungeon, solveDungeon } from '../../src/lib/index.ts';

const solvable = (line, input = '') =>
  spawnSync(process.execPath, ['src/cli/main.ts', ...line.split(' ').filter(Boolean)], {
    input,
    encoding: 'utf8',
  });

const rooms = (keyIn) =>
  JSON.stringify({
    hall: { exits: ['den', 'vault'] },
    den: { exits: ['hall'], keys: keyIn === 'den' ? ['gold key'] : [] },
    vault: { exits: ['hall'], locked: ['gold key'], keys: keyIn === 'vault' ? ['gold key'] : [] },
  });

describe('check', () => {
  test('prints the route and exits 0', () => {
    const { status, stdout, stderr } = solvable('check -', rooms('den'));
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/hall.*den.*hall/s);
  });

  test('prints the reason and exits 1', () => {
    const { status, stdout } = solvable('check -', rooms('vault'));
    expect([status, stdout]).toEqual([1, expect.stringContaining('gold key')]);
  });

  test('--json is the library’s result, from the --start given', () => {
    const expected = solveDungeon(parseDungeon(rooms('den')), { start: 'den' });
    expect(JSON.parse(solvable('check - --json --start den', rooms('den')).stdout)).toEqual(
      expected,
    );
  });

  const pit = '{ hall: { exits: ["pit", "roof"] }, pit: {}, roof: { goal: true } }';

  test('prints the route that loses, and keeps it out of the JSON', () => {
    expect(solvable('check -', pit).stdout).toContain('The quickest way to get stuck: hall → pit');
    const { stdout, stderr } = solvable('check - --json', pit);
    expect(JSON.parse(stdout)).toEqual(solveDungeon(parseDungeon(pit)));
    expect(stderr).toContain('hall → pit');
  });

  test.each([
    ['a clean dungeon', rooms('den'), 0],
    ['a way to get stuck', pit, 1],
    ['a warning', '{ hall: { exits: ["hal"] } }', 1],
  ])('--strict on %s', (_, text, status) => {
    expect(solvable('check -', text).status).toBe(0);
    expect(solvable('check - --strict', text).status).toBe(status);
  });

  test('warnings go to standard error', () => {
    const { stdout, stderr } = solvable('check - --json', '{"hall": {"exits": ["hal"]}}');
    expect(JSON.parse(stdout).verdict).toBe('solvable');
    expect(stderr).toMatch(/^Warning: .*hall/);
  });
});

describe('cut', () => {
  test('shows times as times, and names a skipped line', () => {
    const text = 'Monday\nJo 9:00 10:00\nAl 11:00 12:30';
    expect(solvable('cut -', text)).toMatchObject({
      stdout: '2 cuts for 2 segments: 10:00 12:30\n',
      stderr: 'standard input: Line 1, “Monday”, was skipped as a title.\n',
    });
    expect(JSON.parse(solvable('cut - --json', text).stdout).cuts).toEqual([600, 750]);
  });

  test('ends are inclusive unless told otherwise', () => {
    expect(JSON.parse(solvable('cut - --json', '1 3\n3 5').stdout)).toEqual({
      cuts: [3],
      witness: [0],
    });
    expect(solvable('cut - --ends exclusive', '1 3\n3 5').stdout).toBe(
      '2 cuts for 2 segments: 2 4\n',
    );
  });

  test('reads UTF-16', () => {
    expect(solvable('cut -', Buffer.from('\uFEFF1 3\r\n', 'utf16le')).stdout).toMatch(/: 3\n/);
  });
});

test.each([
  ['', '', /Name a command/],
  ['constructor', '', /no command/],
  ['cut', '', /Name one file/],
  ['cut nothing.txt', '', /nothing.txt: There is no such file/],
  ['cut src', '', /folder/],
  ['cut - --fast', '', /--fast/],
  ['cut - --ends', '', /--ends/],
  ['cut - --ends open', '', /inclusive or exclusive/],
  ['cut -', '1 2\n9 3', /standard input: Line 2/],
  ['cut -', 'x'.repeat(20_000_001), /20 MB/],
  ['check -', '{"a": {', /standard input/],
  ['check - --start attic', rooms('den'), /attic/],
  ['serve --port eighty', '', /--port/],
  ['mark -', '', /--assignment/],
  ['mark --assignment http://school.example/assignment/#a=1.2f.AbC -', '', /cut short/],
])('“solvable %s” gets one line and exit 2', (line, input, message) => {
  const { status, stdout, stderr } = solvable(line, input);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^solvable: [^\n]+\n$/);
  expect(stderr).toMatch(message);
});

test('--help names every command', () => {
  const { status, stdout } = solvable('cut --help');
  expect(status).toBe(0);
  for (const name of ['serve', 'check', 'cut', 'mark'])
    expect(stdout).toContain(`solvable ${name}`);
});
