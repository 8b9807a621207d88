import { whyNotDrawn, type Level } from '$lib/cutting/level.ts';
import { narrateSkipped } from '$lib/cutting/narrate/skipped.ts';
import { readSegments } from '$lib/cutting/read/segments.ts';
import { isClock } from '$lib/cutting/unit.ts';
import { InputError } from '$lib/input-error.ts';

/** A lesson's figure reasons about plain numbers, so it says what has become of times and dates. */
export function readTypedLevel(text: string, note: (message: string) => void): Level {
  const { segments, unit, skipped } = readSegments(text, 'inclusive', 0);
  if (segments.length === 0) throw new InputError('Write at least one segment, such as “3 7”.');
  if (unit === 'date-time') {
    throw new InputError('This figure cannot draw dates with times. The sandbox can.');
  }
  const problem = whyNotDrawn(segments);
  if (problem) throw new InputError(`${problem} The sandbox can answer without one.`);
  narrateSkipped(skipped).forEach((sentence) => note(sentence));
  if (isClock(unit)) note('This figure counts minutes after midnight. The sandbox shows times.');
  if (unit === 'date') note('This figure counts days from 1970. The sandbox shows dates.');
  return segments;
}
