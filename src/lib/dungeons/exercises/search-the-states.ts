import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import {
  COPIES,
  copyOf,
  describeState,
  distances,
  keyLeftLying,
  ROOMS,
  smallDungeon,
} from './shared/copies.ts';

export interface StateHunt {
  readonly plan: FloorPlan;
  /** Each state and its distance from the start, nearest first. The start is the first. */
  readonly states: readonly (readonly [state: number, moves: number])[];
}

const STATES = COPIES.length * ROOMS;

const isWin = (plan: FloorPlan, state: number): boolean => plan.rooms[state % ROOMS].goal === true;

/** The unmarked states that are nearest to the start. Any of them may come next. */
function nearest({ states }: StateHunt, done: readonly number[]): StateHunt['states'] {
  const left = states.slice(1).filter(([state]) => !done.includes(state));
  return left.filter(([, moves]) => moves === left[0][1]);
}

const distanceAsked = (hunt: StateHunt, done: readonly number[]): number =>
  nearest(hunt, done)[0][1];

export const searchTheStates: StepExercise<StateHunt, number> = {
  id: 'dungeons-search-the-states',
  kind: 'perform',
  title: 'Search the states',
  mistakes: {
    again: 'Marked a state twice',
    'key-left': 'Stood in a key’s room without taking the key',
    'too-far': 'Marked a state before a nearer one',
    'out-of-reach': 'Marked a state that no route leads to',
  },
  move: wholeNumber(0, STATES - 1),
  generate(seed) {
    const random = createRandom(seed);
    while (true) {
      const plan = smallDungeon(random, true);
      const states = [...distances(plan)];
      const [, fewest = 0] = states.find(([state]) => isWin(plan, state)) ?? [];
      const nearer = states.filter(([, moves]) => moves < fewest);
      const withBoth = nearer.filter(([state]) => copyOf(state) === COPIES.length - 1);
      if (nearer.length <= fewest + 1 || nearer.length > 10 || withBoth.length > 3) continue;
      // Six moves among six rooms must cross one twice, which a search over rooms cannot do.
      if (fewest >= ROOMS) return { plan, states };
    }
  },
  prompt: ({ plan }) =>
    `Find the fewest moves from ${theRoom(plan.start)} to the crown. Here a state is a room and the keys held. Mark every new state that is 1 move from the start, then every new one that is 2 moves away, and so on, until you reach the crown.`,
  question: (hunt, done) => `Find a new state ${count(distanceAsked(hunt, done), 'move')} away.`,
  candidates: () => [...Array(STATES).keys()],
  judge(hunt, done, state) {
    const { plan, states } = hunt;
    const name = capital(describeState(plan, state));
    const [moves, asked] = [new Map(states).get(state), distanceAsked(hunt, done)];
    const key = keyLeftLying(plan, state);
    if (key !== undefined) {
      const room = theRoom(plan.rooms[state % ROOMS].name);
      return wrong(
        'key-left',
        `Anyone who walks into ${room} takes ${theKey(key)}, and so moves to another copy.`,
      );
    }
    if (moves === undefined)
      return wrong('out-of-reach', `No route ends in ${describeState(plan, state)}.`);
    if (moves === 0 || done.includes(state))
      return wrong('again', `${name} already has its number.`);
    if (moves > asked) return wrong('too-far', `${name} takes more than ${count(asked, 'move')}.`);
    if (isWin(plan, state))
      return right(`The crown takes ${moves} moves. No nearer state wins, so nobody needs fewer.`);
    const isOldRoom = [states[0][0], ...done].some((other) => other % ROOMS === state % ROOMS);
    return right(
      isOldRoom ? `${name} is new: an old room, but other keys.` : `${name} is a new state.`,
    );
  },
  modelMove(hunt, done) {
    if (done.some((state) => isWin(hunt.plan, state))) return undefined;
    const next = nearest(hunt, done).map(([state]) => state);
    return next.find((state) => isWin(hunt.plan, state)) ?? next[0];
  },
  describe: ({ plan }, _done, state) => capital(describeState(plan, state)),
  hints(hunt, done) {
    const copies = new Set(nearest(hunt, done).map(([state]) => COPIES[copyOf(state)].name));
    return [
      `Try every exit from each state numbered ${distanceAsked(hunt, done) - 1}. Going back counts too, if the keys have changed.`,
      `Look on the copy for ${list([...copies], 'or')}.`,
    ];
  },
};
