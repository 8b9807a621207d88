import * as v from 'valibot';
import type { GameRules } from '../game.ts';
import { listOf } from '../schema.ts';
import { CLASSIC } from './deck.ts';
import { generatePuzzle, LEVELS, type Puzzle } from './examples/levels.ts';
import { hint, status } from './narrate/game.ts';
import { visiblePart } from './picture.ts';
import { deckSchema, inDeck, MAX_DRAWN, patternSchema } from './schemas.ts';
import { sameSequence } from './algorithms/steps.ts';

/** What a visitor sees first. */
export const FIRST_PUZZLE: Puzzle = { deck: CLASSIC, target: [2, 1, 6] };

const isFair = ({ deck, target }: Puzzle): boolean =>
  target.length > 0 && inDeck(deck, target) && sameSequence(visiblePart(deck, target), target);

export const rules: GameRules<Puzzle, number> = {
  levels: LEVELS.map(({ name, size }, index) => (size ? `${index + 1}. ${name}` : name)),
  puzzle: v.pipe(
    v.object({ deck: deckSchema, target: listOf(patternSchema, MAX_DRAWN) }),
    v.check((puzzle) => isFair(puzzle)),
  ),
  move: patternSchema,
  generate: generatePuzzle,
  status,
  hint,
};
