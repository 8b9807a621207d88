import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { cutsNeeded } from '../algorithms/fewest-cuts.ts';
import { firstToEnd, type Segment } from '../segment.ts';
import { chainOf, earlyDecoy, shortDecoy } from './shared/hidden-chain.ts';

/** Times count half hours from the start of the day. A talk is over at its `end`. */
export interface Talk extends Segment {
  readonly name: string;
  readonly room: number;
}

type Day = readonly Talk[];

export const ROOMS = ['Hall', 'Library', 'Tent', 'Dome'];
export const HALF_HOURS = 20;
const FIRST_HOUR = 9;
const MOST = 4;
const NAMES = 'Bees Mars Knots Maps Jazz Owls Tides Chess Bread Kites Robots Whales'.split(' ');

export const clockAt = (time: number): string =>
  `${FIRST_HOUR + (time >> 1)}:${time % 2 ? '30' : '00'}`;

export const hoursOf = ({ start, end }: Talk): string => `${clockAt(start)}–${clockAt(end)}`;

export const freeAt = (day: Day, done: readonly number[]): number =>
  done.length > 0 ? day[done[done.length - 1]].end : 0;

const from = (day: Day, time: number): Talk[] => day.filter(({ start }) => start >= time);

const mostFrom = (day: Day, time: number): number =>
  cutsNeeded(from(day, time).map(({ start, end }) => ({ start, end: end - 1 })));

/**
 * Each talk's half hours. Of the first three right talks, one is the next to start but is long,
 * and one and two wrong talks start before the others. Two right talks are back to back.
 */
function randomTimes(random: Random): Segment[] {
  const earlier = random.shuffled([0, 1, 2]);
  const gaps = [...earlier.map((talks) => talks && random.int(1, 2)), random.int(0, 1)];
  const sizes = [...earlier.map((talks) => (talks ? random.int(2, 4) : 5)), random.int(2, 4)];
  if (earlier[0] === 0) gaps[MOST - 1] = 0;
  const chain = chainOf(gaps, sizes);
  const decoys = earlier.flatMap((talks, place) => [
    ...Array.from({ length: talks }, () => earlyDecoy(random, chain, place)),
    ...(talks === 0 || random.float() < 0.6 ? [shortDecoy(chain, place)] : []),
  ]);
  return [...chain, ...decoys];
}

/** Undefined if the talks do not fit into the rooms and the day. */
function randomDay(random: Random): Day | undefined {
  const day: Talk[] = [];
  const names = random.shuffled(NAMES);
  for (const { start, end: last } of randomTimes(random).sort((a, b) => a.start - b.start)) {
    const free = [...ROOMS.keys()].filter((room) =>
      day.every((talk) => talk.room !== room || talk.end <= start),
    );
    if (free.length === 0 || last >= HALF_HOURS) return undefined;
    day.push({ name: names[day.length], room: random.pick(free), start, end: last + 1 });
  }
  return day.sort((a, b) => a.room - b.room || a.start - b.start);
}

function nextTalk(day: Day, done: readonly number[]): number | undefined {
  const left = from(day, freeAt(day, done));
  return left.length > 0 ? day.indexOf(firstToEnd(left) as Talk) : undefined;
}

/** Whether someone who never gets up is right more than once. */
function staysInOneRoom(day: Day): boolean {
  const rooms: number[] = [];
  for (let left = day; left.length > 0;) {
    const { room, end } = firstToEnd(left) as Talk;
    rooms.push(room);
    left = from(day, end);
  }
  return rooms.filter((room, place) => room === rooms[place - 1]).length > 1;
}

export const mostTalks: StepExercise<Day, number> = {
  id: 'cutting-most-talks',
  kind: 'perform',
  title: 'So many talks',
  mistakes: {
    started: 'Chose a talk that had already started',
    'ends-late': 'Chose a talk that leaves time for fewer others',
  },
  move: wholeNumber(0, NAMES.length - 1),
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const day = randomDay(random);
      if (day && !staysInOneRoom(day)) return day;
    }
  },
  prompt: () =>
    'See as many whole talks as you can. Choose them in order, from morning to evening. The rooms are close together, so you can go to a talk that starts just as another ends.',
  question: (day, done) =>
    done.length === 0
      ? 'Which talk do you go to first?'
      : `It is ${clockAt(freeAt(day, done))}. Which talk do you go to next?`,
  candidates: (day) => [...day.keys()],
  judge(day, done, move) {
    const [talk, time] = [day.at(move), freeAt(day, done)];
    if (!talk) return wrong('started', 'There is no such talk today.');
    if (talk.start < time) {
      return wrong('started', `${talk.name} starts before you are free, at ${clockAt(time)}.`);
    }
    if (1 + mostFrom(day, talk.end) < mostFrom(day, time)) {
      const total = count(done.length + 1 + mostFrom(day, talk.end), 'talk');
      return wrong(
        'ends-late',
        `With ${talk.name} now, your day has at most ${total}. You can see more.`,
      );
    }
    return right(
      done.length + 1 < MOST
        ? `After ${talk.name}, you are free at ${clockAt(talk.end)}.`
        : `${MOST} talks, and nobody can see more. The talk that ends first is always a safe choice, because it leaves the most time.`,
    );
  },
  modelMove: nextTalk,
  describe: (day, _done, move) =>
    move < day.length ? `${day[move].name}, ${hoursOf(day[move])}` : 'No such talk',
  hints: () => [
    'When a talk is over, only one thing about it matters for the rest of your day. What is it?',
    'Of the talks that you can still see from the start, take the one that ends first.',
  ],
};
