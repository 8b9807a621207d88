import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { FILE_VERSION, type Dungeon } from '../dungeon.ts';
import { checkRoomCount } from '../check-setup.ts';
import { readDefinitions, type Field, type Literal } from './literal.ts';
import { asName, fieldOf, nameOfField, plainValue, readRoom } from './read-room.ts';

const ROOM_FIELDS = ['exits', 'keys', 'locked'];

const isCollection = (literal: Literal): boolean =>
  literal.kind === 'object' || literal.kind === 'list';

const looksLikeRoom = (literal: Literal): boolean =>
  ROOM_FIELDS.some((name) => fieldOf(literal, name));

function holdsRooms(literal: Literal): boolean {
  if (literal.kind === 'list') return literal.items.some(looksLikeRoom);
  return literal.kind === 'object' && literal.fields.some(({ value }) => looksLikeRoom(value));
}

/** The `rooms` of `{ start, rooms }`, unless that is only a room which happens to be called so. */
function wrappedRooms(literal: Literal): Literal | undefined {
  const rooms = fieldOf(literal, 'rooms');
  if (!rooms || holdsRooms(rooms) || asName(fieldOf(literal, 'start')) !== undefined) return rooms;
  return holdsRooms(literal) ? undefined : rooms;
}

/** A game's file may define other things too. */
function findDungeon(definitions: readonly Field[]): Literal {
  const candidates = definitions.filter(({ value }) => isCollection(value));
  const found =
    candidates.find(({ name }) => name === 'rooms') ??
    candidates.find(({ value }) => holdsRooms(wrappedRooms(value) ?? value)) ??
    candidates[0];
  if (found) return found.value;
  throw new InputError(
    'There are no rooms here. Write them like { "hall": { "exits": ["attic"] }, "attic": {} }.',
  );
}

function roomFields(literal: Literal): readonly Field[] {
  if (literal.kind === 'object') return literal.fields;
  if (literal.kind !== 'list') {
    throw new InputError('“rooms” must hold the rooms, in braces.', literal.line);
  }
  return literal.items.map((value) => {
    const name = asName(fieldOf(value, 'id') ?? fieldOf(value, 'name'));
    if (name === undefined) throw new InputError('A room in a list needs a “name”.', value.line);
    return { name, line: value.line, value };
  });
}

/** JSON, or a JavaScript literal from a game. */
export function readRooms(text: string): Dungeon {
  const definitions = readDefinitions(text);
  const whole = findDungeon(definitions);
  const wrapped = wrappedRooms(whole);
  if (wrapped && Number(plainValue(fieldOf(whole, 'solvableFormat'))) > FILE_VERSION) {
    throw new InputError('This dungeon was saved by a newer Solvable.');
  }
  const fields = roomFields(wrapped ?? whole);
  checkRoomCount(fields.length);

  const lines = new Map<string, number>();
  const rooms = fields.map((field) => {
    const name = nameOfField(field);
    if (lines.has(name)) {
      throw new InputError(
        `The room ${quote(name)} is defined twice: here, and on line ${lines.get(name)}.`,
        field.line,
      );
    }
    lines.set(name, field.line);
    return readRoom(name, field.value);
  });

  const start = wrapped
    ? fieldOf(whole, 'start')
    : definitions.find(({ name, value }) => name === 'start' && value.kind === 'plain')?.value;
  if (start && start.kind !== 'plain') {
    throw new InputError('“start” must name a room in quotes.', start.line);
  }
  return { start: asName(start) ?? rooms[0].name, rooms };
}
