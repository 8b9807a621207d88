import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { quote } from '../../words.ts';
import { arrange } from '../algorithms/layout/arrange.ts';
import { LONGEST_ROOM_NAME, MAX_LABYRINTH_ROOMS, planOf, type Labyrinth } from '../labyrinth.ts';

const LINE = /^([^:]*?)\s*(?::|->|→)\s*([^:]*)$/;
const BETWEEN_NAMES = /[\s,;[\]"'“”‘’]+/;

const namesIn = (text: string): string[] => text.split(BETWEEN_NAMES).filter(Boolean);

/**
 * Adjacency lists, one a line: `A: B F*`. The first room is the start, and a star marks the crown's.
 * With no star, and where the rooms are those of `current`, the crown and the rooms keep their places.
 */
export function readLists(text: string, current?: Labyrinth): Labyrinth {
  const lists = new Map<string, string[]>();
  const listed = new Set<string>();
  let starred: string | undefined;

  for (const [index, whole] of cleanText(text).split('\n').entries()) {
    const line = whole.normalize('NFC').trim();
    if (line === '' || line.startsWith('#')) continue;
    const refuse = (message: string): InputError => new InputError(message, index + 1);
    const [, before = '', after = ''] = (line.length < 1000 && LINE.exec(line)) || [];
    if (namesIn(before).length !== 1) {
      throw refuse(
        `Write one room with no spaces in its name, a colon, and the rooms that it leads to, as in “A: B F”. This line is ${quote(line)}.`,
      );
    }
    const [room, ...exits] = [...namesIn(before), ...namesIn(after)].map((word) => {
      const name = word.replace(/\*$/, '');
      if (name === '') throw refuse('Put the star straight after a name, as in “F*”.');
      if (name.length > LONGEST_ROOM_NAME)
        throw refuse(`The name ${quote(name)} has more than ${LONGEST_ROOM_NAME} letters.`);
      if (name !== word && (starred ??= name) !== name)
        throw refuse('Only one room can have the star.');
      if (!lists.has(name)) lists.set(name, []);
      return name;
    });
    if (lists.size > MAX_LABYRINTH_ROOMS)
      throw refuse(`This figure can draw ${MAX_LABYRINTH_ROOMS} rooms, and here there are more.`);
    if (listed.has(room)) throw refuse(`${quote(room)} already has a list.`);
    listed.add(room);
    lists.set(room, [...new Set(exits)]);
  }

  const names = [...lists.keys()];
  if (names.length === 0)
    throw new InputError('There are no rooms. Write one a line, as in “A: B F”.');
  const kept = current?.rooms.filter(({ name }) => lists.has(name)) ?? [];
  const goal =
    starred ?? kept.find(({ name }) => name === current?.goal)?.name ?? names[names.length - 1];
  const isKnown = kept.length === names.length;
  const placed = isKnown ? kept : names.map((name) => ({ name, at: [0, 0] as const }));
  const rooms = placed.map(({ name, at }) => ({ name, exits: lists.get(name) ?? [], at }));
  const labyrinth = { start: names[0], goal, rooms };
  if (isKnown) return labyrinth;
  const cells = arrange(planOf(labyrinth)).rooms;
  return { ...labyrinth, rooms: rooms.map((room, number) => ({ ...room, at: cells[number].at })) };
}
