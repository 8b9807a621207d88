import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { count, quote } from '../../words.ts';
import {
  cellOf,
  MOST_COLUMNS,
  MOST_ROWS,
  passagesOf,
  ROCK,
  type PaintedFloor,
} from '../painted-floor.ts';

const TOO_LARGE = `A floor can be ${MOST_COLUMNS} rooms wide and ${MOST_ROWS} rooms high at most.`;

function checkLine(
  marks: readonly string[],
  number: number,
  hasRooms: boolean,
  columns: number,
): void {
  marks.forEach((mark, at) => {
    if (hasRooms && at % 2 === 0) {
      if (!/^[osc]$/.test(mark))
        throw new InputError(
          `${quote(mark)} is where a room should be. Write o, or S for the start, or C for the crown.`,
          number,
        );
    } else if (!/^[1-9x]$/.test(mark)) {
      throw new InputError(
        `${quote(mark)} is where a passage should be. Write a cost from 1 to 9, or x for rock.`,
        number,
      );
    }
  });
  if (marks.length === (hasRooms ? 2 * columns - 1 : columns)) return;
  throw new InputError(
    hasRooms
      ? `This line needs ${count(columns, 'room')}, with a passage between each two.`
      : `This line needs ${count(columns, 'passage')}: one below each room.`,
    number,
  );
}

/** Lines of rooms with the passages between them, such as `S 1 o 5 C`, and in turn lines of the passages that lead down. */
export function readFloor(text: string): PaintedFloor {
  const lines = cleanText(text)
    .split('\n')
    .map((line, index) => ({ line: line.trim().toLowerCase(), number: index + 1 }))
    .filter(({ line }) => line !== '');
  if (lines.length === 0)
    throw new InputError('There are no rooms. The smallest floor is “S 1 C”.');
  if (lines.length > 2 * MOST_ROWS)
    throw new InputError(TOO_LARGE, lines[2 * MOST_ROWS - 1].number);
  const grid = lines.map(({ line }) => line.split(/\s/.test(line) ? /\s+/ : '', 4 * MOST_COLUMNS));
  const columns = Math.ceil(grid[0].length / 2);
  if (columns > MOST_COLUMNS && grid[0].every((mark) => /^[osc1-9x]$/.test(mark))) {
    throw new InputError(TOO_LARGE, lines[0].number);
  }
  grid.forEach((marks, y) => checkLine(marks, lines[y].number, y % 2 === 0, columns));
  if (grid.length % 2 === 0)
    throw new InputError(
      'These passages need a line of rooms below them.',
      lines[grid.length - 1].number,
    );

  const rooms = grid
    .filter((_, y) => y % 2 === 0)
    .flatMap((marks) => marks.filter((_, x) => x % 2 === 0));
  const [start, goal] = [...'sc'].map((mark) => {
    if (rooms.filter((each) => each === mark).length === 1) return rooms.indexOf(mark);
    throw new InputError(
      mark === 's'
        ? 'Exactly one room must be S, the start.'
        : 'Exactly one room must be C, the crown.',
    );
  });
  const size = { columns, rows: rooms.length / columns };
  const paint = passagesOf(size).map(([one, other]) => {
    const [x, y] = cellOf(size, one);
    const mark = other === one + columns ? grid[2 * y + 1][x] : grid[2 * y][2 * x + 1];
    return mark === 'x' ? ROCK : Number(mark);
  });
  return { ...size, paint, start, goal };
}
