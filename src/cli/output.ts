/** Names come from files, and must not be able to steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

export function say(line: string): void {
  console.log(printable(line));
}

export function warn(line: string): void {
  console.error(printable(line));
}

/** Returns the exit code for bad input. */
export function fail(error: unknown): number {
  warn(`solvable: ${error instanceof Error ? error.message : error}`);
  return 2;
}
