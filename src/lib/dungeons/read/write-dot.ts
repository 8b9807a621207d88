import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { isItemTag, keyNames, MAX_LABEL_ITEMS, SMALL_KEY, type Dungeon } from '../dungeon.ts';

export interface DotFit {
  /** False if the saved file would be a different puzzle. */
  readonly canSave: boolean;
  /** A sentence for each kind of thing that the format cannot hold. */
  readonly problems: string[];
}

export function checkDotFit({ rooms }: Dungeon): DotFit {
  const names = new Set(rooms.map((room) => room.name));
  const exits = rooms.flatMap((room) => room.exits);
  const locked = rooms.find((room) => room.locked.length > 0);
  const key = keyNames(rooms).find((name) => !isItemTag(name));
  const lists = [...rooms.map((room) => room.keys), ...exits.map((exit) => exit.needs ?? [])];
  const broken = [...names].find((name) => name.includes('\r'));
  const stray = exits.find((exit) => !names.has(exit.to));
  const refusals = [
    locked && `DOT has locked doors but no locked rooms, such as ${quote(locked.name)}.`,
    key !== undefined && `DOT can only call a key K, I, S1, S2 and so on, not ${quote(key)}.`,
    lists.some((keys) => keys.length > MAX_LABEL_ITEMS) &&
      `DOT holds at most ${MAX_LABEL_ITEMS} keys in one room or door.`,
    broken !== undefined && `DOT cannot hold the line break in the name ${quote(broken)}.`,
  ].filter((sentence) => typeof sentence === 'string');
  const losses = stray
    ? [`DOT leaves out exits that lead to no room, such as ${quote(stray.to)}.`]
    : [];
  return { canSave: refusals.length === 0, problems: [...refusals, ...losses] };
}

/** Throws `InputError` for a dungeon that the format cannot express. */
export function writeDot(dungeon: Dungeon): string {
  const { canSave, problems } = checkDotFit(dungeon);
  if (!canSave) throw new InputError(`${problems.join(' ')} Save as JSON instead.`);
  const id = (name: string): string => `"${name.replace(/["\\]/g, '\\$&')}"`;
  const label = (tags: (string | false | undefined)[]): string =>
    `label="${tags.filter(Boolean).join(',')}"`;
  const names = new Set(dungeon.rooms.map((room) => room.name));
  const nodes = dungeon.rooms.map(({ name, keys, smallKeys = 0, goal, at }) => {
    const small = Array<string>(smallKeys).fill(SMALL_KEY);
    const tags = label([name === dungeon.start && 's', goal && 't', ...small, ...keys]);
    return `${id(name)} [${tags}${at ? ` cell="${at.join(',')}"` : ''}]`;
  });
  const edges = dungeon.rooms.flatMap(({ name, exits }) =>
    exits
      .filter((exit) => names.has(exit.to))
      .map(({ to, direction, needs = [], spends, blocked }) => {
        const tags = label([spends && SMALL_KEY, blocked && 's', ...needs]);
        return `${id(name)} -> ${id(to)} [${tags}${direction ? ` direction=${id(direction)}` : ''}]`;
      }),
  );
  return `digraph {\n${[...nodes, ...edges].map((line) => `  ${line}\n`).join('')}}\n`;
}
