import { quote } from '../../words.ts';
import {
  isItemTag,
  SMALL_KEY,
  type Cell,
  type Exit,
  type ParsedDungeon,
  type Room,
} from '../dungeon.ts';
import { checkRoomCount } from '../quest.ts';
import { readDotGraph } from './dot-graph.ts';

/** `\n`, `\l` and `\r` are Graphviz's own line breaks. */
const tagsOf = (label = ''): string[] => label.split(/[\s,]+|\\[nlr]/);
const itemsIn = (tags: string[]): string[] => [...new Set(tags.filter(isItemTag))];

function cellOf(text = ''): Cell | undefined {
  const match = /^(-?\d{1,4}),(-?\d{1,4})$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

function exitTo(to: string, tags: string[]): Exit {
  const needs = itemsIn(tags);
  return {
    to,
    ...(needs.length > 0 && { needs }),
    ...(tags.includes(SMALL_KEY) && { spends: true }),
    ...(tags.includes('s') && { blocked: true }),
  };
}

export function readDot(text: string): ParsedDungeon {
  const { nodes, edges } = readDotGraph(text);
  checkRoomCount(nodes.size);
  // One default label can serve a great many edges, so each is split only once.
  const known = new Map<string | undefined, Exit>();
  const exits = new Map([...nodes.keys()].map((name) => [name, [] as Exit[]]));
  for (const { from, to, label } of edges) {
    const exit = known.get(label) ?? exitTo(to, tagsOf(label));
    known.set(label, exit);
    exits.get(from)?.push({ ...exit, to });
  }

  const starts: string[] = [];
  const rooms = [...nodes].map(([name, { label, cell }]): Room => {
    const tags = tagsOf(label);
    const smallKeys = tags.filter((tag) => tag === SMALL_KEY).length;
    const at = cellOf(cell);
    if (tags.includes('s')) starts.push(name);
    return {
      name,
      exits: exits.get(name) ?? [],
      keys: itemsIn(tags),
      locked: [],
      ...(smallKeys > 0 && { smallKeys }),
      ...(tags.includes('t') && { goal: true }),
      ...(at && { at }),
    };
  });

  const start = starts[0] ?? rooms[0].name;
  const warnings: string[] = [];
  if (starts.length !== 1) {
    const howMany = starts.length === 0 ? 'No room is' : 'Several rooms are';
    warnings.push(`${howMany} labelled “s”, so the start is the first, ${quote(start)}.`);
  }
  if (!rooms.some((room) => room.goal)) {
    warnings.push('No room is labelled “t”, so there is no goal to reach, only locks to open.');
  }
  return { start, rooms, warnings };
}
