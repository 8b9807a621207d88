const eachWay = (...pairs) =>
  pairs.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]);

/** A piece of code, and what a slip might make of it. */
const SLIPS = [
  ...eachWay([' < ', ' <= '], [' > ', ' >= '], [' < ', ' > '], [' <= ', ' >= '], [' + ', ' - ']),
  ...eachWay([' === ', ' !== '], [' == ', ' != '], [' && ', ' || '], [' and ', ' or ']),
  ...eachWay(['.some(', '.every('], ['any(', 'all('], ['min(', 'max('], ['continue', 'break']),
  ...eachWay(
    ['.start', '.end'],
    ['"start"', '"end"'],
    ['.keys', '.locked'],
    ['"keys"', '"locked"'],
  ),
  ...eachWay(['width', 'height'], ['x + ', 'y + '], ['[place]', '[home]']),
  ['while ', 'if '],
  ['not ', ''],
  ['floor(', 'ceil('],
  [' * ', ' / '],
  ['.push(', '.unshift('],
  ['.append(', '.insert(0, '],
  ['-Infinity', '0'],
  ['float("-inf")', '0'],
];
const PATTERN_SLIPS = [
  [/!(?=\w)/g, () => ''],
  [/\b\d+\b/g, (number) => `${Number(number) + 1}`],
  [/\b\d+\b/g, (number) => `(${Number(number) - 1})`],
  [/(?<=\bif \().*?(?=\) (\{|return|continue|\w+[ .]))/g, () => 'true'],
  [/(?<=\bif \().*?(?=\) (\{|return|continue|\w+[ .]))/g, () => 'false'],
  [/(?<=^\s*if )[^(].*(?=:$)/g, () => 'True'],
  [/(?<=^\s*if )[^(].*(?=:$)/g, () => 'False'],
];
const LEFT_OUT = {
  javascript: [/(?<=^\s+)(?!const |let )\w.*;$/g, () => ';'],
  python: [/(?<=^\s+)\w.*[^:[]$/g, () => 'pass'],
};

/** Every program that is one slip away. Each is named by its line's number and new text. */
export function mutantsOf(source, language) {
  const literal = SLIPS.map(([from, to]) => [
    new RegExp(from.replace(/[^\w ]/g, '\\$&'), 'g'),
    () => to,
  ]);
  const lines = source.split('\n');
  const mutants = new Map();
  for (const [at, line] of lines.entries()) {
    if (/^\s*(\/\/|#)/.test(line)) continue;
    for (const [pattern, replace] of [...literal, ...PATTERN_SLIPS, LEFT_OUT[language]]) {
      for (const { 0: text, index } of line.matchAll(pattern)) {
        const changed = line.slice(0, index) + replace(text) + line.slice(index + text.length);
        mutants.set(`${at + 1}: ${changed.trim()}`, lines.with(at, changed).join('\n'));
      }
    }
  }
  return [...mutants].map(([name, source]) => ({ name, source }));
}

const MOST_TURNS = 20_000;

/** Makes an endless loop throw early. The interpreter's own limit would take a second each time. */
export function withLoopLimit(source, language) {
  if (language === 'javascript') {
    const counted = source.replace(/^\s*(for|while) \(.*\) \{$/gm, '$& turn();');
    return `${counted}\nlet turns = 0;\nfunction turn() { if (++turns > ${MOST_TURNS}) throw new Error('endless'); }`;
  }
  const counted = source.replace(/^( *)(for|while) .*:$/gm, '$&\n$1    next(turns)');
  return `${counted}\nturns = iter(range(${MOST_TURNS}))`;
}
