import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import { equalsAfterType, isCast, unwrap } from './expressions.ts';
import { Literal } from './literal.ts';
import { nameOf } from './plain-value.ts';
import { WHOLE_TEXT, type SourceTokens } from './source-tokens.ts';

/** A place in the text that gives a value, and perhaps a name for it. */
interface Definition {
  readonly name: string | undefined;
  readonly value: number;
  /** Outside every function, class and other value. */
  readonly isOuter: boolean;
}

const EXITS = ['exits'];
const ROOM_FIELDS = ['exits', 'keys', 'locked', 'goal', 'smallKeys'];
const BEFORE_VALUE = ['', '(', ',', '=', 'return', 'default'];
const NOT_ROOMS = Infinity;

const isCollection = (text: string): boolean => text === '{' || text === '[';

/** `hall: { … },` with no braces round it all. */
const isBareFields = (tokens: SourceTokens): boolean =>
  nameOf(tokens.text(1)) !== undefined &&
  tokens.text(2) === ':' &&
  equalsAfterType(tokens, 2) === undefined;

function* definitionsIn(tokens: SourceTokens): Generator<Definition, void, void> {
  let innerUntil = 0;
  for (let at = 1; at < tokens.end(WHOLE_TEXT); at++) {
    const [text, next, isOuter] = [tokens.text(at), tokens.text(at + 1), at > innerUntil];
    if (isCollection(text)) {
      if (isOuter) innerUntil = tokens.end(at);
      if (BEFORE_VALUE.includes(tokens.text(at - 1))) yield { name: undefined, value: at, isOuter };
    } else if (next === '=' && tokens.text(at - 1) === 'type') {
      at = tokens.end(at + 2);
    } else if (next === '=' || next === ':') {
      const sign = (next === ':' && equalsAfterType(tokens, at + 1)) || at + 1;
      yield { name: nameOf(text), value: unwrap(tokens, sign + 1), isOuter };
      at = sign;
    }
  }
}

// What follows only glances at the tokens and never throws, since most of them are not rooms.

function valueOfField(
  tokens: SourceTokens,
  open: number,
  names: readonly string[],
): number | undefined {
  for (let at = open + 1; at < tokens.end(open); at = tokens.after(at)) {
    if (tokens.text(at + 1) !== ':') continue;
    if (names.includes(nameOf(tokens.text(at)) ?? '')) return unwrap(tokens, at + 2);
  }
  return undefined;
}

function hasMember(tokens: SourceTokens, open: number, fits: (member: number) => boolean): boolean {
  for (let at = open + 1; at < tokens.end(open); at = tokens.after(at)) {
    const member = tokens.text(at) === '(' ? unwrap(tokens, at) : at;
    if (tokens.text(member) === '{' && fits(member)) return true;
  }
  return false;
}

const hasRoomWith = (tokens: SourceTokens, open: number, fields: readonly string[]): boolean =>
  hasMember(tokens, open, (room) => valueOfField(tokens, room, fields) !== undefined);

/** The `rooms` of `{ start, rooms }`, unless that is only a room which happens to be called so. */
function wrappedRooms(tokens: SourceTokens, open: number): number | undefined {
  const rooms = valueOfField(tokens, open, ['rooms']);
  if (rooms === undefined || hasRoomWith(tokens, rooms, ROOM_FIELDS)) return rooms;
  const start = valueOfField(tokens, open, ['start']);
  if (start !== undefined && new Literal(tokens, start).name !== undefined) return rooms;
  return hasRoomWith(tokens, open, ROOM_FIELDS) ? undefined : rooms;
}

/** The lower, the surer it is that this is the dungeon. */
function doubtOf(tokens: SourceTokens, { name, value, isOuter }: Definition): number {
  if (value !== WHOLE_TEXT && !isCollection(tokens.text(value))) return NOT_ROOMS;
  const wrapped = wrappedRooms(tokens, value);
  const rooms = wrapped ?? value;
  const isCalledRooms = name === 'rooms' || wrapped !== undefined;
  const hasObjects = hasMember(tokens, rooms, () => true);
  if (isOuter && name === 'rooms' && hasObjects) return 0;
  if (hasRoomWith(tokens, rooms, EXITS)) return isOuter ? 1 : isCalledRooms ? 2 : 3;
  if ((isOuter || isCalledRooms) && hasRoomWith(tokens, rooms, ROOM_FIELDS)) return 4;
  if (!isOuter) return NOT_ROOMS;
  if (isCalledRooms) return 5;
  // Empty rooms, as in { "hall": {} }, are a dungeon that has only just been begun.
  const hasOtherThings = hasMember(tokens, rooms, (room) => !new Literal(tokens, room).isEmpty);
  const isBegun = hasObjects && !hasOtherThings && tokens.text(tokens.after(value + 1) + 1) === '{';
  return isBegun || tokens.text(value + 1) === '...' ? 6 : NOT_ROOMS;
}

/** Text that starts as JSON does must be one value, or a stray bracket could hide half the rooms. */
function checkNothingFollows(tokens: SourceTokens): void {
  const next = tokens.after(1);
  const text = tokens.text(next);
  if (text === '' || text === ';' || isCast(text) || (text === ',' && !tokens.text(next + 1)))
    return;
  throw tokens.mistake(
    `Expected nothing after the closing bracket, but found ${quote(text)}.`,
    next,
  );
}

function bestDefinition(tokens: SourceTokens): Definition | undefined {
  const isBare = isBareFields(tokens);
  if (tokens.text(1) === '{') checkNothingFollows(tokens);
  const whole = { name: undefined, value: WHOLE_TEXT, isOuter: true };
  let [best, least] = isBare
    ? [whole as Definition | undefined, doubtOf(tokens, whole)]
    : [undefined, NOT_ROOMS];
  // In a text that is one value, nothing inside that value can be surer.
  const enough = isBare || tokens.text(1) === '{' ? 1 : 0;
  for (const found of definitionsIn(tokens)) {
    if (least <= enough) break;
    const definition = isBare ? { ...found, isOuter: false } : found;
    const doubt = doubtOf(tokens, definition);
    if (doubt < least) [best, least] = [definition, doubt];
  }
  return least === NOT_ROOMS ? undefined : best;
}

export interface FoundDungeon {
  readonly rooms: Literal;
  /** The `{ start, rooms }` that they are in, if they are. */
  readonly wrapper?: Literal;
}

/** A game's file defines other things too, and a file of settings has no dungeon in it at all. */
export function findDungeon(tokens: SourceTokens): FoundDungeon {
  const best = bestDefinition(tokens);
  if (!best) {
    // A slip such as a missing colon is the likelier cause, and reading the fields names it.
    if (tokens.text(1) === '{') {
      for (const { value } of new Literal(tokens, 1).fields()) value.field('exits');
    }
    throw new InputError(
      'There are no rooms here: nothing has “exits”, “keys” or “locked”. Write rooms like { "hall": { "exits": ["attic"] }, "attic": {} }.',
    );
  }
  const whole = new Literal(tokens, best.value);
  const rooms = wrappedRooms(tokens, best.value) === undefined ? undefined : whole.field('rooms');
  return rooms ? { rooms, wrapper: whole } : { rooms: whole };
}

/** A `start` that is set beside the rooms. Deep in a program it counts only if it names a room. */
export function findStart(
  tokens: SourceTokens,
  rooms: Literal,
  isRoom: (name: string) => boolean,
): Literal | undefined {
  if (rooms.token <= 1) return undefined;
  let inner: Literal | undefined;
  for (const { name, value, isOuter } of definitionsIn(tokens)) {
    if (name !== 'start' || (value > rooms.token && value < tokens.end(rooms.token))) continue;
    const start = new Literal(tokens, value);
    if (start.kind === 'plain' && isOuter) return start;
    if (typeof start.value === 'string' && isRoom(start.value)) inner ??= start;
  }
  return inner;
}
