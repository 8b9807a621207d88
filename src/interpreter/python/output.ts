import { MAX_LOG_LINE_LENGTH, MAX_LOG_LINES } from '../prelude.ts';

const NEWLINE = 10;

/** Cuts a stream of UTF-8 into lines, keeping at most `maxBytes` of each. */
export function splitLines(
  maxBytes: number,
  online: (line: string) => void,
): { write(bytes: Uint8Array): void; end(): void } {
  const decoder = new TextDecoder();
  let line = '';
  let room = maxBytes;
  const add = (bytes: Uint8Array): void => {
    if (room > 0) line += decoder.decode(bytes.subarray(0, room), { stream: true });
    room -= bytes.length;
  };
  const finish = (): void => {
    online(line + decoder.decode());
    line = '';
    room = maxBytes;
  };
  return {
    write(bytes) {
      let start = 0;
      for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
        add(bytes.subarray(start, end));
        finish();
      }
      add(bytes.subarray(start));
    },
    end: () => void (room < maxBytes && finish()),
  };
}

/** What a program prints, within the same limits as in JavaScript. */
export function printedLines(online: (line: string) => void): ReturnType<typeof splitLines> {
  let count = 0;
  const { write, end } = splitLines(4 * MAX_LOG_LINE_LENGTH, (line) => {
    if (++count <= MAX_LOG_LINES) online(line.slice(0, MAX_LOG_LINE_LENGTH));
    else if (count === MAX_LOG_LINES + 1) {
      online(`… only the first ${MAX_LOG_LINES} lines are shown.`);
    }
  });
  return { write: (bytes) => void (count <= MAX_LOG_LINES && write(bytes)), end };
}
