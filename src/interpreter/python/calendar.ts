const DAY = 86_400_000;

/** Fills in C's `struct tm`. A program's time zone is UTC on every device. */
export function writeTime(memory: DataView, address: number, seconds: bigint): void {
  const date = new Date(Number(seconds) * 1000);
  const year = date.getUTCFullYear();
  const dayOfYear = Math.floor((+date - new Date(0).setUTCFullYear(year)) / DAY);
  const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
  const day = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear];
  [...clock, ...day, 0, 0].forEach((field, at) => memory.setInt32(address + 4 * at, field, true));
}

/** The seconds since 1970 of a `struct tm`, whose fields are also brought into range. */
export function readTime(memory: DataView, address: number): bigint {
  const field = (at: number): number => memory.getInt32(address + 4 * at, true);
  const date = new Date(0);
  date.setUTCFullYear(field(5) + 1900, field(4), field(3));
  const seconds = BigInt(date.setUTCHours(field(2), field(1), field(0)) / 1000 || 0);
  writeTime(memory, address, seconds);
  return seconds;
}
