import { InputError } from '../../input-error.ts';
import { formatNumber, quote } from '../../words.ts';
import {
  isItemTag,
  MAX_LABEL_ITEMS,
  MAX_SMALL_KEYS,
  SMALL_KEY,
  type Cell,
  type Dungeon,
  type Exit,
  type Room,
} from '../dungeon.ts';
import { checkExitCount, checkKeyCount, checkRoomCount } from '../check-setup.ts';
import { parseDot } from './dot-grammar.ts';
import type { WarningList } from './warning-list.ts';

/** `\n`, `\l` and `\r` are Graphviz's own line breaks. */
const TAG = /\\[nlr]|(?:[^\s,\\]|\\(?![nlr])){1,1000}/g;
/** Past this many, a short label is read afresh each time, which takes less memory than keeping it. */
const LABELS_REMEMBERED = 10_000;
const SHORT_LABEL = 100;

interface Tags {
  readonly s: boolean;
  readonly t: boolean;
  readonly smallKeys: number;
  readonly items: readonly string[];
}

function readTags(label: string): Tags {
  const items = new Set<string>();
  const tags = { s: false, t: false, smallKeys: 0 };
  for (const [tag] of label.matchAll(TAG)) {
    if (tag === 's' || tag === 't') tags[tag] = true;
    else if (tag === SMALL_KEY) tags.smallKeys++;
    else if (isItemTag(tag)) items.add(tag);
    if (items.size <= MAX_LABEL_ITEMS && tags.smallKeys <= MAX_SMALL_KEYS) continue;
    throw new InputError(
      `The label ${quote(label)} is over the limit of ${MAX_LABEL_ITEMS} items or ${formatNumber(MAX_SMALL_KEYS)} small keys.`,
    );
  }
  return { ...tags, items: [...items] };
}

function cellOf(text = ''): Cell | undefined {
  const match = /^(-?\d{1,4}),(-?\d{1,4})$/.exec(text);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

function exitTo(to: string, { s, smallKeys, items }: Tags, direction?: string): Exit {
  return {
    to,
    ...(direction && { direction }),
    ...(items.length > 0 && { needs: items }),
    ...(smallKeys > 0 && { spends: true }),
    ...(s && { blocked: true }),
  };
}

/** An edge leads where its arrowheads point. One with none leads both ways. */
function waysOf(dir: string | undefined, isDirected: boolean): { out: boolean; back: boolean } {
  if (dir === 'both' || dir === 'none') return { out: true, back: true };
  if (dir === 'back') return { out: false, back: true };
  return { out: true, back: !isDirected && dir !== 'forward' };
}

export function readDot(
  text: string,
  unread: WarningList,
): { dungeon: Dungeon; guesses: string[] } {
  const { nodes, edges, isDirected } = parseDot(text, unread);
  checkRoomCount(nodes.size);
  // One default label can serve a great many rooms or edges, so each is read only once.
  const known = new Map<string, Tags>();
  const keys = new Set<string>();
  const tagsOf = (label = ''): Tags => {
    const remembered = known.get(label);
    if (remembered) return remembered;
    const tags = readTags(label);
    for (const item of tags.items) checkKeyCount(keys.add(item).size);
    if (known.size < LABELS_REMEMBERED || label.length > SHORT_LABEL) known.set(label, tags);
    return tags;
  };
  const exits = new Map([...nodes.keys()].map((name) => [name, [] as Exit[]]));
  let exitCount = 0;
  for (const { from, to, attributes } of edges) {
    const { out, back } = waysOf(attributes.dir, isDirected);
    const tags = tagsOf(attributes.label);
    checkExitCount((exitCount += Number(out) + Number(back)));
    if (out) exits.get(from)?.push(exitTo(to, tags, attributes.direction));
    if (back) exits.get(to)?.push(exitTo(from, tags));
  }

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
  const guesses: string[] = [];
  if (starts.length !== 1) {
    const howMany = starts.length === 0 ? 'No room is' : 'Several rooms are';
    guesses.push(`${howMany} labelled “s”, so the start is the first, ${quote(start)}.`);
  }
  if (!rooms.some((room) => room.goal)) {
    guesses.push('No room is labelled “t”, so there is no goal to reach, only locks to open.');
  }
  return { dungeon: { start, rooms }, guesses };
}
