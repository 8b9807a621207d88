// What a program's variables say about the game: which keys are held, and where it has walked.
import { isReference } from '../../program-trace/format.ts';
import { isLabel } from '../../program-trace/follow/read-value.ts';
import type { Reading, Scene } from '../../program-trace/follow/run.ts';
import type { TraceReader, TraceState } from '../../program-trace/reader.ts';
import type { Dungeon } from '../dungeon.ts';

export const idsOf = (reading: Reading | undefined, sort: string): string[] =>
  reading?.marks.filter((mark) => mark.sort === sort).map(({ id }) => String(id)) ?? [];

/** The first of the program's own variables that gathers keys, or that carries them with a room. */
export function keyHolder({ readings }: Scene<string>): Reading | undefined {
  return readings.find(
    ({ sorts, isInput, varies, meaning, value }) =>
      sorts.has('key') &&
      varies &&
      !isInput &&
      value !== undefined &&
      (!isLabel(meaning) || sorts.has('room')),
  );
}

export const heldKeys = (scene: Scene<string>): Set<string> =>
  new Set(idsOf(keyHolder(scene), 'key'));

/** The answer, or until there is one, the first list of rooms that could have been walked. */
export function routeIn({ rooms }: Dungeon, { parts, readings }: Scene<string>): readonly string[] {
  if (parts.length > 0) return parts;
  const leadsTo = (from: string, room: string): boolean =>
    rooms.some(({ name, exits }) => name === from && exits.some(({ to }) => to === room));
  const walked = readings
    .filter(({ meaning, varies, isInput }) => meaning.as === 'many' && varies && !isInput)
    .map((reading) => idsOf(reading, 'room'))
    .find(
      (names) =>
        names.length > 2 &&
        new Set(names).size < names.length &&
        names.every((room, at) => at === 0 || leadsTo(names[at - 1], room)),
    );
  return walked ?? [];
}

/** Which item of the first argument the innermost call is working on. */
export function planInHand({ inputPaths }: TraceReader, { frames }: TraceState): number {
  for (const { variables } of [...frames].reverse()) {
    for (const value of variables.values()) {
      const [argument, item] = (isReference(value) && inputPaths.get(value[0])) || [];
      if (argument === 0 && typeof item === 'number') return item;
    }
  }
  return 0;
}
