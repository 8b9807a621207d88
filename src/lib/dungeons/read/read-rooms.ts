import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { checkRoomCount } from '../check-setup.ts';
import { FILE_VERSION, type Dungeon } from '../dungeon.ts';
import { findDungeon, findStart } from './find-dungeon.ts';
import { isEllipsis, type Literal } from './literal.ts';
import { nameOfField, RoomReader } from './read-room.ts';
import { SourceTokens } from './source-tokens.ts';
import type { WarningList } from './warning-list.ts';

interface NamedRoom {
  readonly name: string;
  readonly place: Literal;
  readonly value: Literal;
}

function* roomsIn(rooms: Literal): Generator<NamedRoom, void, void> {
  if (rooms.kind === 'object') {
    for (const field of rooms.fields()) {
      yield { name: nameOfField(field), place: field.key, value: field.value };
    }
  } else if (rooms.kind === 'list') {
    for (const value of rooms.items()) {
      const name = (value.field('id') ?? value.field('name'))?.name;
      if (name === undefined) throw new InputError('A room in a list needs a “name”.', value.line);
      yield { name, place: value, value };
    }
  } else throw new InputError('“rooms” must hold the rooms, in braces.', rooms.line);
}

function listRooms(rooms: Literal): Map<string, NamedRoom> {
  const named = new Map<string, NamedRoom>();
  for (const room of roomsIn(rooms)) {
    const earlier = named.get(room.name);
    if (earlier) {
      throw new InputError(
        `The room ${quote(room.name)} is defined twice: here, and on line ${earlier.place.line}.`,
        room.place.line,
      );
    }
    checkRoomCount(named.set(room.name, room).size);
  }
  checkRoomCount(named.size);
  return named;
}

function warnOfGap(tokens: SourceTokens, rooms: Literal, warnings: WarningList): void {
  for (let at = rooms.token + 1; at < tokens.end(rooms.token); at++) {
    if (!isEllipsis(tokens.text(at)) || !/^[,}\]]?$/.test(tokens.text(at + 1))) continue;
    warnings.add(
      () =>
        `Line ${tokens.line(at)}: ${quote(tokens.text(at))} leaves something out. Only what is written is checked.`,
    );
    return;
  }
}

/** JSON, or the rooms in a game's JavaScript or TypeScript. */
export function readRooms(text: string, warnings: WarningList): Dungeon {
  const tokens = new SourceTokens(text);
  const { rooms: written, wrapper } = findDungeon(tokens);
  if (Number(wrapper?.field('solvableFormat')?.value) > FILE_VERSION) {
    throw new InputError('This dungeon was saved by a newer Solvable.');
  }
  const named = listRooms(written);
  const reader = new RoomReader(warnings);
  for (const field of wrapper?.fields() ?? []) reader.warnIfLock(field, 'dungeon');
  const rooms = [...named.values()].map(({ name, value }) => reader.read(name, value));
  warnOfGap(tokens, written, warnings);

  const start = wrapper
    ? wrapper.field('start')
    : findStart(tokens, written, (name) => named.has(name));
  if (start && start.kind !== 'plain') {
    throw new InputError('“start” must name a room in quotes.', start.line);
  }
  return { start: start?.name ?? rooms[0].name, rooms };
}
