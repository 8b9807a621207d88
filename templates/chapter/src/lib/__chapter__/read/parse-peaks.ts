import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import { quote } from '../../words.ts';
import { MAX_HEIGHT, MAX_PEAKS, type Peaks } from '../peaks.ts';

export function parsePeaks(text: string): Peaks {
  const words = cleanText(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const bad = words.find((word) => !/^\d+$/.test(word) || Number(word) > MAX_HEIGHT);
  if (bad) throw new InputError(`${quote(bad)} is not a whole number from 0 to ${MAX_HEIGHT}.`);
  if (words.length === 0 || words.length > MAX_PEAKS) {
    throw new InputError(`Type from 1 to ${MAX_PEAKS} heights.`);
  }
  return words.map(Number);
}
