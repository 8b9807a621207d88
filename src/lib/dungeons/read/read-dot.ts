import { InputError } from '../../input-error.ts';
import { formatNumber, quote } from '../../words.ts';
import {
  isItemTag,
  MAX_SMALL_KEYS,
  SMALL_KEY,
  type Cell,
  type Exit,
  type ParsedDungeon,
  type Room,
} from '../dungeon.ts';
import { checkRoomCount } from '../check-setup.ts';
import { readDotGraph } from './dot-graph.ts';

const MAX_ITEMS = 100;

interface Tags {
  readonly s: boolean;
  readonly t: boolean;
  readonly smallKeys: number;
  readonly items: readonly string[];
}

function readTags(label: string): Tags {
  // `\n`, `\l` and `\r` are Graphviz's own line breaks.
  const tags = label.split(/[\s,]+|\\[nlr]/);
  const items = [...new Set(tags.filter(isItemTag))];
  const smallKeys = tags.filter((tag) => tag === SMALL_KEY).length;
  if (items.length > MAX_ITEMS || smallKeys > MAX_SMALL_KEYS) {
    throw new InputError(
      `The label ${quote(label)} is over the limit of ${MAX_ITEMS} items or ${formatNumber(MAX_SMALL_KEYS)} small keys.`,
    );
  }
  return { s: tags.includes('s'), t: tags.includes('t'), smallKeys, items };
}

function cellOf(text = ''): Cell | undefined {
  const match = /^(-?\d{1,4}),(-?\d{1,4})$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

function exitTo(to: string, { s, smallKeys, items }: Tags): Exit {
  return {
    to,
    ...(items.length > 0 && { needs: items }),
    ...(smallKeys > 0 && { spends: true }),
    ...(s && { blocked: true }),
  };
}

export function readDot(text: string): ParsedDungeon {
  const { nodes, edges } = readDotGraph(text);
  checkRoomCount(nodes.size);
  // One default label can serve a great many rooms or edges, so each is read only once.
  const known = new Map<string, Tags>();
  const tagsOf = (label = ''): Tags => {
    const tags = known.get(label) ?? readTags(label);
    known.set(label, tags);
    return tags;
  };
  const exits = new Map([...nodes.keys()].map((name) => [name, [] as Exit[]]));
  for (const { from, to, label } of edges) exits.get(from)?.push(exitTo(to, tagsOf(label)));

  const starts = [...nodes].filter(([, { label }]) => tagsOf(label).s).map(([name]) => name);
  const rooms = [...nodes].map(([name, { label, cell }]): Room => {
    const { t, smallKeys, items } = tagsOf(label);
    const at = cellOf(cell);
    return {
      name,
      exits: exits.get(name) ?? [],
      keys: items,
      locked: [],
      ...(smallKeys > 0 && { smallKeys }),
      ...(t && { goal: true }),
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
