// Ways to answer a question without understanding it. Each is given a turn,
// `{ instance, done, moves, labels, random }`, and returns a move, or undefined to guess.

const text = (move) => JSON.stringify(move);

/** The item with the lowest cost; the first of them on a tie. */
export const least = (items, cost) =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best), items[0]);

const numbersIn = (moves) => moves.filter((move) => typeof move === 'number').sort((a, b) => a - b);
const middleOf = (items) => items[Math.floor((items.length - 1) / 2)];
const timesGiven = (done, move) => done.filter((each) => text(each) === text(move)).length;
const unused = ({ moves, done }) => moves.filter((move) => timesGiven(done, move) === 0);
const byLabel = ({ moves, labels }, cost) =>
  moves[least([...moves.keys()], (at) => cost(labels[at]))];

const FIXED = {
  'the first on offer': ({ moves }) => moves[0],
  'the last on offer': ({ moves }) => moves.at(-1),
  'the middle one on offer': ({ moves }) => middleOf(moves),
  'the longest label': (turn) => byLabel(turn, (label) => -label.length),
  'the shortest label': (turn) => byLabel(turn, (label) => label.length),
  'the smallest number': ({ moves }) => numbersIn(moves)[0],
  'the largest number': ({ moves }) => numbersIn(moves).at(-1),
  'the median number': ({ moves }) => middleOf(numbersIn(moves)),
  'repeat the last answer': ({ done }) => done.at(-1),
  'never repeat the last answer': ({ moves, done, random }) =>
    random.pick(moves.filter((move) => text(move) !== text(done.at(-1)))),
  'count up': ({ moves, done }) => numbersIn(moves).find((n) => n > (done.at(-1) ?? -Infinity)),
  'count down': ({ moves, done }) =>
    numbersIn(moves).findLast((n) => n < (done.at(-1) ?? Infinity)),
  'any answer not yet given': (turn) => turn.random.pick(unused(turn)),
  'the first answer not yet given': (turn) => unused(turn)[0],
  'the last answer not yet given': (turn) => unused(turn).at(-1),
  'the answer given least': ({ moves, done, random }) =>
    least(random.shuffled(moves), (move) => timesGiven(done, move)),
};

/** What a player might remember a button by. */
const FEATURES = {
  answer: ({ texts }, at) => texts[at],
  label: ({ labels }, at) => labels[at],
  position: (_, at) => at,
  'position from the end': ({ moves }, at) => moves.length - at,
};

/** What they might tell one question from another by, without reading it. */
const OCCASIONS = {
  'one fixed': () => '',
  'for each question, a fixed': ({ done }) => done.length,
  'after each run of answers, a fixed': ({ done }) => text(done),
};

/** Remembering rarer winners would be learning the subject by heart, which is no trick. */
const WORTH_REMEMBERING = 0.15;

/** Picks the button that was most often right on the same occasion in other instances. */
function learn(turns, occasionOf, featureOf) {
  const wins = new Map();
  for (const [occasion, alike] of Map.groupBy(turns, occasionOf)) {
    const features = alike.flatMap((turn) => turn.rightPlaces.map((at) => featureOf(turn, at)));
    const counts = [...Map.groupBy(features, (feature) => feature)]
      .map(([feature, { length }]) => [feature, length])
      .filter(([, won]) => won >= Math.max(2, alike.length * WORTH_REMEMBERING));
    wins.set(occasion, new Map(counts));
  }
  return (turn) => {
    const counts = wins.get(occasionOf(turn));
    if (!counts) return undefined;
    let [best, most] = [undefined, 0];
    for (let at = 0; at < turn.moves.length; at++) {
      const won = counts.get(featureOf(turn, at)) ?? 0;
      if (won > most) [best, most] = [turn.moves[at], won];
    }
    return best;
  };
}

export function commonest(items) {
  const groups = [...Map.groupBy(items, text).values()];
  return least(groups, (group) => -group.length)[0];
}

/** `games` holds the turns of other instances' model answers, which is all that is learned from. */
export function stepStrategies(games) {
  const turns = games.flat();
  const sequence = commonest(games.map((game) => game.map(({ model }) => model)));
  const learned = Object.entries(OCCASIONS).flatMap(([when, occasionOf]) =>
    Object.entries(FEATURES).map(([what, featureOf]) => [
      `${when} ${what}`,
      learn(turns, occasionOf, featureOf),
    ]),
  );
  return {
    ...FIXED,
    ...Object.fromEntries(learned),
    'one fixed sequence': ({ done }) => sequence[done.length],
  };
}

/** Programs that compute nothing, as functions of a test's input. */
export function codeStrategies(exercise, inputs) {
  const constants = [
    null,
    true,
    false,
    0,
    '',
    [],
    {},
    ...inputs.map((input) => exercise.modelAnswer(input)),
  ];
  return {
    'a constant answer': constants.map((constant) => () => constant),
    'the input handed back': exercise
      .args(inputs[0])
      .map((_, at) => (input) => exercise.args(input)[at]),
  };
}
