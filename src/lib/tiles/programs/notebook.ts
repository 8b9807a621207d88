import type { Program } from '../../exercise/language.ts';
import { splitText } from './listings/split.ts';

export const notebook: Program = splitText;
