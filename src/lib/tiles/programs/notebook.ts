import type { Program } from '../../exercise/language.ts';
import type { SplitSettings } from '../settings.ts';
import { splitListing, splitText } from './listings/split.ts';

export const notebook: Program = splitText;

export const notebookArgs = (settings: SplitSettings): unknown[] => splitListing(settings).args();
