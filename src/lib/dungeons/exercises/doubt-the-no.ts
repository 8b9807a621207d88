import { faultyProof, type Proof } from '../../exercise/faulty-proof.ts';
import type { Random } from '../../random.ts';
import { findReason } from '../algorithms/reason.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import { prepare, roomOf } from '../prepared-dungeon.ts';

export interface Flooded {
  readonly plan: FloorPlan;
  readonly ticked: readonly string[];
  /** The one key that the flood fill finds, and the room that it opens. */
  readonly key: string;
  readonly opened: string;
  /** The two parked rooms, and the key that each waits for. */
  readonly parked: readonly { door: string; key: string }[];
  /** A start from which the first of them can be opened. */
  readonly betterStart: string;
}

function floodedDungeon(random: Random): Flooded {
  while (true) {
    const plan = shuffleDungeon({ rooms: 10, locks: 3 }, random.seed());
    const prepared = prepare(plan);
    const { reached, keys, waits } = findReason(prepared);
    const opened = prepared.lockedRooms.find((room) => reached.has(room));
    if (opened === undefined || keys.length !== 1 || waits.length !== 2) continue;
    const parked = waits.map(({ door, key }) => ({ door, key }));
    const betterStart = [...prepared.rooms.keys()].find(
      (start) =>
        roomOf(prepared, start).locked.length === 0 &&
        findReason(prepare(plan, { start })).reached.has(parked[0].door),
    );
    if (betterStart !== undefined && reached.size > 3)
      return { plan, ticked: [...reached], key: keys[0], opened, parked, betterStart };
  }
}

function prove(random: Random): Proof<Flooded> {
  const example = floodedDungeon(random);
  const { plan, parked } = example;
  const [one, other] = parked.map(({ door }) => theRoom(door));
  const [oneKey, otherKey] = parked.map(({ key }) => theKey(key));
  const [found, opened] = [theKey(example.key), theRoom(example.opened)];
  const keysLine = (key: string): string =>
    `The flood fill visits the ticked rooms. The only key that lies in them is ${key}.`;
  const exitsLine = (a: string, b: string): string =>
    `Every exit from a ticked room leads to another ticked room, or to ${a} or ${b}.`;
  const needsLine = (a: string, b: string): string =>
    `${capital(one)} needs ${a} and ${other} needs ${b}. Neither key lies in a ticked room.`;
  const forgets = (room: string): string =>
    `An exit from a ticked room also leads to ${room}, which is not ticked.`;
  return {
    example,
    claim: `a player who starts in ${theRoom(plan.start)} can never open ${one}.`,
    hint: 'Check each fact against the plan. For each other line, ask whether it follows for any route at all.',
    lines: [
      {
        text: keysLine(found),
        because: 'The other two keys lie in rooms with no tick.',
        faults: [oneKey, otherKey].map((key) => ({
          text: keysLine(key),
          because: `${capital(key)} lies in a room with no tick.`,
        })),
      },
      {
        text: exitsLine(one, other),
        because: 'Those are the two parked doors. Any other room next door was queued and visited.',
        faults: [
          { text: exitsLine(one, opened), because: forgets(other) },
          { text: exitsLine(opened, other), because: forgets(one) },
        ],
      },
      {
        text: 'Suppose that a player gets out of the ticked rooms. Before their first move out, they have been only in ticked rooms.',
        because: 'They start in a ticked room, and no earlier move took them out.',
        faults: [
          {
            text: 'Suppose that a player gets out of the ticked rooms. Before their last move out, they have been only in ticked rooms.',
            because: 'A player who could get out might come back, and then go out again.',
          },
          {
            text: 'Suppose that a player gets out of the ticked rooms. Before their first move out, they have been in all the ticked rooms.',
            because: 'A player is not a flood fill, and need not visit every room within reach.',
          },
        ],
      },
      {
        text: 'So at their first move out, every key that they hold was found in a ticked room.',
        because: 'A player gets a key only by walking into its room.',
        faults: [
          {
            text: 'So at their first move out, they hold every key that can be found in a ticked room.',
            because: `Nothing makes a player fetch ${found}. What matters is that they hold no other key.`,
          },
        ],
      },
      {
        text: needsLine(oneKey, otherKey),
        because: 'Compare each padlock with the keys on the plan.',
        faults: [
          {
            text: needsLine(otherKey, oneKey),
            because: `The padlock on ${one} matches ${oneKey}.`,
          },
        ],
      },
      {
        text: `So that move cannot be made. ${capital(one)} stays shut, whichever route the player takes.`,
        because: 'Every route out would need a first move out, and there is none.',
        faults: [
          {
            text: `So that move cannot be made. ${capital(one)} stays shut, whichever room the player starts in.`,
            because: `The ticks depend on the start. From ${theRoom(example.betterStart)}, a player can open ${one}.`,
          },
        ],
      },
    ],
  };
}

export const doubtTheNo = faultyProof('dungeons-doubt-the-no', 'Check the proof of a “no”', prove);
