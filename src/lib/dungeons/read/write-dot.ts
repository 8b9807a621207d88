import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { isItemTag, keyNames, SMALL_KEY, type Dungeon } from '../dungeon.ts';

function checkFitsDot({ rooms }: Dungeon): void {
  const locked = rooms.find((room) => room.locked.length > 0);
  const key = keyNames(rooms).find((name) => !isItemTag(name));
  if (!locked && key === undefined) return;
  const cause = locked
    ? `has locked doors but no locked rooms, such as ${quote(locked.name)}`
    : `can only call a key K, I, S1, S2 and so on, not ${quote(key ?? '')}`;
  throw new InputError(`The Graphviz format ${cause}. Save as JSON instead.`);
}

/** Throws `InputError` for a dungeon that the format cannot express. */
export function writeDot(dungeon: Dungeon): string {
  checkFitsDot(dungeon);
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
      .map(({ to, needs = [], spends, blocked }) => {
        const tags = label([spends && SMALL_KEY, blocked && 's', ...needs]);
        return `${id(name)} -> ${id(to)} [${tags}]`;
      }),
  );
  return `digraph {\n${[...nodes, ...edges].map((line) => `  ${line}\n`).join('')}}\n`;
}
