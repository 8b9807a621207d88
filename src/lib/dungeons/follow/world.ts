import type { Value } from '../../program-trace/format.ts';
import { fieldOf, itemsOf, objectOf, readAll } from '../../program-trace/follow/heap.ts';
import type { Context, Spot, World } from '../../program-trace/follow/world.ts';
import { keyNames, type Dungeon } from '../dungeon.ts';

const NAMES_DESCRIBED = 20;
const LISTS = ['exits', 'keys', 'locked'] as const;

/** An answer's parts are names, which need not be those of real rooms. */
export function dungeonWorld({ rooms }: Dungeon): World<string> {
  const names = new Set(rooms.map(({ name }) => name));
  const keys = new Set(keyNames(rooms));
  // A copy of a room has no name in it, so it is known by its lists, unless another has the same.
  const byContents = new Map<string, string | undefined>();
  for (const { name, exits, keys, locked } of rooms) {
    const contents = JSON.stringify([exits.map(({ to }) => to), keys, locked]);
    byContents.set(contents, byContents.has(contents) ? undefined : name);
  }

  function roomName(value: Value, { heap, inputPaths }: Context): Value | undefined {
    const object = objectOf(value, heap);
    if (!object) return value;
    if (fieldOf(object, 'exits') === undefined) return undefined;
    const lists = LISTS.map((field) => itemsOf(fieldOf(object, field), heap));
    return (
      fieldOf(object, 'name') ??
      inputPaths.get(object.id)?.at(-1) ??
      byContents.get(JSON.stringify(lists))
    );
  }

  function recognise(value: Value, context: Context): Spot | undefined {
    const id = roomName(value, context);
    if (typeof id !== 'string') return undefined;
    return names.has(id) ? { sort: 'room', id } : keys.has(id) ? { sort: 'key', id } : undefined;
  }

  return {
    recognise,
    things: { room: ['room', 'rooms'], key: ['key', 'keys'] },
    scales: {},
    known: {},
    readAnswer(value, context) {
      const object = objectOf(value, context.heap);
      // `visited[name] = true` counts as a list of names.
      if (object?.keys?.some((key) => typeof key !== 'string' || !names.has(key))) return undefined;
      if (object?.keys && object.values.some((each) => objectOf(each, context.heap)?.keys))
        return undefined;
      const items = object?.keys?.filter((_, at) => object.values[at] !== false) ?? object?.values;
      const parts = readAll(items, (item) => {
        const name = roomName(item, context);
        return typeof name === 'string' && (names.has(name) || !keys.has(name)) ? name : undefined;
      });
      return parts?.length && !parts.some((name) => names.has(name)) ? undefined : parts;
    },
    answerWord: 'answer',
    everything: [...names],
    nameOf: ({ id }) => String(id),
    describeAnswer: (parts) =>
      (parts.length > NAMES_DESCRIBED ? ['…', ...parts.slice(-NAMES_DESCRIBED)] : parts).join(', '),
  };
}
