import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import { routeTo, visitsOf } from '../algorithms/graph-search.ts';
import { randomLabyrinth, walledRooms } from '../examples/labyrinths.ts';
import type { Labyrinth } from '../labyrinth.ts';

export interface ListsQuiz {
  readonly labyrinth: Labyrinth;
  readonly asked: readonly string[];
}

const ANSWERS = [2, 3, 4, 5];
const QUESTIONS = 3;

const routeFor = ({ labyrinth, asked }: ListsQuiz, done: readonly number[]): string[] =>
  routeTo(visitsOf(labyrinth, 'flood'), asked[done.length]);

export const readTheLists: StepExercise<ListsQuiz, number> = {
  id: 'dungeons-read-the-lists',
  kind: 'predict',
  title: 'No plan, only lists',
  mistakes: {
    'long-way': 'Counted a route that is not the shortest, or counted rooms and not moves',
    'too-few': 'Used a doorway that is not in the lists',
  },
  move: wholeNumber(0, 20),
  generate(seed) {
    const random = createRandom(seed);
    const answers = Array.from({ length: QUESTIONS }, () => random.pick(ANSWERS));
    while (true) {
      const walled = walledRooms(4, 3, random.shuffled([...'ABCDEFGHIJKL']));
      const labyrinth = randomLabyrinth(random, walled, 3);
      const visits = random.shuffled([...visitsOf(labyrinth, 'flood').values()]);
      const asked: string[] = [];
      for (const answer of answers) {
        const found = visits.find(({ room, moves }) => moves === answer && !asked.includes(room));
        if (found) asked.push(found.room);
      }
      if (asked.length === QUESTIONS)
        return { labyrinth: { ...labyrinth, goal: asked[QUESTIONS - 1] }, asked };
    }
  },
  prompt: ({ labyrinth }) =>
    `This dungeon has no plan, only its adjacency lists. You start in room ${labyrinth.start}. It helps to write down what you find.`,
  question: ({ asked }, done) =>
    `What is the smallest number of moves to room ${asked[done.length]}?`,
  choices: () => ANSWERS,
  judge(quiz, done, moves) {
    const route = routeFor(quiz, done);
    if (moves === route.length - 1) return right(`Yes. One such route is ${route.join(' ')}.`);
    return moves >= route.length
      ? wrong(
          'long-way',
          `There is a way with fewer than ${count(moves, 'move')}. Count the doorways, not the rooms.`,
        )
      : wrong(
          'too-few',
          `No route gets there in ${count(moves, 'move')}. Check each move against the lists.`,
        );
  },
  modelMove: (quiz, done) =>
    done.length < QUESTIONS ? routeFor(quiz, done).length - 1 : undefined,
  describe: (_quiz, _done, moves) => count(moves, 'move'),
  hints({ labyrinth }) {
    const visits = [...visitsOf(labyrinth, 'flood').values()];
    const away = (amount: number): string =>
      list(visits.filter(({ moves }) => moves === amount).map(({ room }) => room));
    return [
      `Be the flood. The rooms in the list of ${labyrinth.start} are 1 move away. The new rooms in their lists are 2 moves away.`,
      `1 move away: ${away(1)}. 2 moves away: ${away(2)}. Now read the lists of those.`,
    ];
  },
};
