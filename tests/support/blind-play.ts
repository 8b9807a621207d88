// Plays the blind strategies against an exercise. docs/authoring.md states the method.
import * as v from 'valibot';
import { allCases } from '../../src/lib/exercise/grade-program.ts';
import { judgeBuild } from '../../src/lib/exercise/replay.ts';
import { createRandom, deriveSeed } from '../../src/lib/random.ts';
import { codeStrategies, least, stepStrategies } from './blind-strategies.ts';

const INSTANCES = { steps: 120, builds: 60, programs: 2 };
const FEWEST_INSTANCES = 60;
const FIXED_BUILDS = 8;

/** How far a strategy may get from chance towards 100%, and how high chance itself may be. */
const LIMITS = {
  score: { gain: 1 / 4, chance: 0.55 },
  'full marks': { gain: 1 / 4, chance: 0.3 },
  question: { gain: 1 / 2, chance: 0.8 },
  builds: { gain: 1 / 4, chance: 0.15 },
  programs: { gain: 0, chance: 0 },
};

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const seedsOf = (id, length) => Array.from({ length }, (_, at) => deriveSeed('blind', id, at));
const halves = (items) => [items.slice(0, items.length / 2), items.slice(items.length / 2)];

/** A question after some right moves, or undefined at the end. Every strategy shares its verdicts. */
function turnAt(exercise, movesOf, instance, done) {
  const model = exercise.modelMove(instance, done);
  if (model === undefined) return undefined;
  const moves = movesOf(instance, done);
  const texts = moves.map((move) => JSON.stringify(move));
  const verdicts = new Map();
  const followers = new Map();
  const once = (cache, move, work) => {
    const key = typeof move === 'object' ? JSON.stringify(move) : move;
    if (!cache.has(key)) cache.set(key, work());
    return cache.get(key);
  };
  const isRight = (move) =>
    once(
      verdicts,
      move,
      () => v.is(exercise.move, move) && exercise.judge(instance, done, move).right,
    );
  const rightPlaces = [...moves.keys()].filter((at) => isRight(moves[at]));
  if (rightPlaces.length === 0) {
    throw new Error(`No move on offer in question ${done.length + 1} of ${exercise.id} is right.`);
  }
  return {
    instance,
    done,
    moves,
    texts,
    model,
    isRight,
    rightPlaces,
    labels: moves.map((move) => exercise.describe(instance, done, move)),
    after: (move) =>
      once(followers, move, () => turnAt(exercise, movesOf, instance, [...done, move])),
  };
}

function modelTurns(first) {
  const turns = [];
  for (let turn = first; turn; turn = turn.after(turn.model)) turns.push(turn);
  return turns;
}

/** 1 or 0 for each first try. After a wrong one the player finds the model's move, and goes on. */
function play(first, strategy, random) {
  const earned = [];
  for (let turn = first; turn;) {
    turn.random = random;
    const picked = strategy(turn);
    const move = picked === undefined ? random.pick(turn.moves) : picked;
    earned.push(Number(turn.isRight(move)));
    turn = turn.after(turn.isRight(move) ? move : turn.model);
  }
  return earned;
}

/** The exact chance of a guess at each question, along one right path picked at random. */
function guess(first, random) {
  const chances = [];
  for (let turn = first; turn; turn = turn.after(turn.moves[random.pick(turn.rightPlaces)])) {
    chances.push(turn.rightPlaces.length / turn.moves.length);
  }
  return chances;
}

/** A question that fewer than half the instances have is too rare to measure alone. */
function measuresOf(games) {
  const measures = {
    score: mean(games.map(mean)),
    'full marks': mean(games.map((game) => game.reduce((all, each) => all * each, 1))),
  };
  for (let at = 0; ; at++) {
    const asked = games.filter((game) => at < game.length);
    if (asked.length < games.length / 2) return measures;
    measures[`question ${at + 1}`] = mean(asked.map((game) => game[at]));
  }
}

function playSteps(exercise, { moves, tricks, instances = INSTANCES.steps }, random) {
  const movesOf = moves ?? exercise.choices ?? exercise.candidates;
  if (!movesOf) {
    throw new Error(
      `${exercise.id} has no choices or candidates. List its moves in its chapter’s blind-strategies.ts.`,
    );
  }
  const firsts = seedsOf(exercise.id, Math.max(FEWEST_INSTANCES, instances)).map((seed) =>
    turnAt(exercise, movesOf, exercise.generate(seed), []),
  );
  const parts = halves(firsts);
  const learned = parts.map((_, at) => ({
    ...stepStrategies(parts[1 - at].map(modelTurns)),
    ...tricks,
  }));
  const results = Object.keys(learned[0]).map((name) => [
    name,
    measuresOf(
      parts.flatMap((part, at) => part.map((first) => play(first, learned[at][name], random))),
    ),
  ]);
  return { chance: measuresOf(firsts.map((first) => guess(first, random))), results };
}

function playBuilds(exercise, { randomBuild, tricks }, random) {
  const instances = seedsOf(exercise.id, INSTANCES.builds).map((seed) => exercise.generate(seed));
  const passRate = (some, build) =>
    mean(
      some.map((instance) =>
        Number(judgeBuild(exercise, instance, build({ instance, random })).right),
      ),
    );
  const [seen, unseen] = [instances.slice(0, 2 * FIXED_BUILDS), instances.slice(2 * FIXED_BUILDS)];
  const models = seen.slice(0, FIXED_BUILDS).map((instance) => exercise.modelBuild(instance));
  const rates = models.map((model) => passRate(seen, () => model));
  const fixed = models[least([...models.keys()], (at) => -rates[at])];
  const strategies = {
    'the start, unchanged': ({ instance }) => exercise.start(instance),
    ...tricks,
  };
  return {
    chance: { builds: randomBuild ? passRate(instances, randomBuild) : 0 },
    results: [
      ['one fixed build', { builds: passRate(unseen, () => fixed) }],
      ...Object.entries(strategies).map(([name, build]) => [
        name,
        { builds: passRate(instances, build) },
      ]),
    ],
  };
}

function playPrograms(exercise, { tricks }) {
  const suites = seedsOf(exercise.id, INSTANCES.programs).map((seed) => allCases(exercise, seed));
  const passes = (inputs, program) =>
    inputs.every((input) => exercise.judge(input, program(input)).right);
  const results = Object.entries({ ...codeStrategies(exercise, suites[0]), ...tricks }).map(
    ([name, programs]) => [
      name,
      {
        programs: mean(
          suites.map((inputs) => Number([programs].flat().some((each) => passes(inputs, each)))),
        ),
      },
    ],
  );
  return { chance: { programs: 0 }, results };
}

const PLAYERS = { predict: playSteps, perform: playSteps, break: playBuilds, code: playPrograms };

/** A row `{ strategy, measure, value, chance, limit }` for guessing and for each strategy. */
export function playBlind(exercise, plan = {}) {
  const random = createRandom(deriveSeed('blind', exercise.id));
  const { chance, results } = PLAYERS[exercise.kind](exercise, plan, random);
  return Object.entries(chance).flatMap(([measure, guessed]) => {
    const limits = LIMITS[measure] ?? LIMITS.question;
    const row = (strategy, value, limit) => ({ strategy, measure, value, chance: guessed, limit });
    return [
      row('chance', guessed, limits.chance),
      ...results
        .filter(([, values]) => measure in values)
        .map(([name, values]) => row(name, values[measure], guessed + limits.gain * (1 - guessed))),
    ];
  });
}

export const isOverLimit = ({ value, limit }) => value > limit + 1e-9;

const percent = (share) => `${Math.round(100 * share)}%`;

export const describeRow = ({ strategy, measure, value, chance, limit }) =>
  `${measure}: ${strategy} gets ${percent(value)} (chance ${percent(chance)}, limit ${percent(limit)})`;

/** A line for each strategy and a column for each measure. A star marks what is over its limit. */
export function tableOf(rows) {
  const measures = [...new Set(rows.map(({ measure }) => measure))];
  const line = (name, cells) => name.padEnd(58) + cells.map((cell) => cell.padStart(7)).join('');
  const cellsOf = (own, show) =>
    measures.map((measure) => show(own.find((row) => row.measure === measure)));
  const [guessing, ...strategies] = Map.groupBy(rows, ({ strategy }) => strategy).values();
  const valueLine = (own) =>
    line(
      own[0].strategy,
      cellsOf(own, (row) => (row ? percent(row.value) + (isOverLimit(row) ? '*' : ' ') : '')),
    );
  return [
    line(
      '',
      measures.map((measure) => `${measure.replace('question ', 'Q').split(' ')[0]} `),
    ),
    valueLine(guessing),
    line(
      'limit',
      cellsOf(strategies[0], (row) => (row ? `${percent(row.limit)} ` : '')),
    ),
    ...strategies.sort((a, b) => b[0].value - a[0].value).map(valueLine),
  ].join('\n');
}
