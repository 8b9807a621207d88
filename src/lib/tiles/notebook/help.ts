import { entry } from '../../notebook/course/help-entry.ts';

const SETTINGS = 'width, height, tiles, border, seed, side, band, order';

export const help = [
  entry(
    `splitPicture(${SETTINGS})`,
    'Splits a picture into tiles, each with x, y, width and height. The side is "longer" or "any". The band is the middle part where a cut may fall, in per cent. The order is "largest", "random" or "newest".',
    'drawTiles(splitPicture({ tiles: 20, side: "any" }))',
    'draw_tiles(split_picture(tiles=20, side="any"))',
  ),
  entry(
    `splitRolls(${SETTINGS})`,
    'The random numbers behind a split, so that your own program can make the same tiles: one list for the cuts, and one for the other choices.',
    'splitRolls(600, 600, 3)',
  ),
  entry(
    'aspectRatio(tile)',
    'A tile’s longer side divided by its shorter side. A square gives 1.',
    'aspectRatio(splitPicture()[0])',
  ),
  entry(
    'exampleShuffle(name)',
    'A shuffle from the lessons: "first" or "cycles". It lists the piece in each place. Piece 3 belongs in place 3.',
    'exampleShuffle("cycles")',
  ),
  entry(
    'randomShuffle(size, seed)',
    'The numbers from 0 in a random order: 8 of them, unless you give a size. Every order is equally likely.',
    'randomShuffle(6)',
  ),
  entry(
    'fewestSwaps(permutation)',
    'A shortest list of swaps that sorts a shuffle. Each swap is a pair of places.',
    'fewestSwaps([1, 2, 0])',
  ),
  entry(
    'cyclesOf(permutation)',
    'The cycles of a shuffle, each as a list of places. A piece at home is a cycle of one.',
    'cyclesOf([1, 0, 2])',
  ),
  entry(
    'afterSwaps(permutation, swaps)',
    'The shuffle that is left after some swaps.',
    'afterSwaps([1, 2, 0], [[0, 1]])',
  ),
  entry(
    'drawTiles(tiles, width, height)',
    'Draws tiles on a picture. A part that has no tile, or two, is faded.',
    'drawTiles(splitPicture(600, 400, 8))',
  ),
  entry(
    'drawBoard(permutation, swaps)',
    'Draws a shuffled board. With swaps, it draws the board before and after them.',
    'drawBoard(exampleShuffle(), [[0, 1]])',
  ),
  entry(
    'drawCycles(permutation)',
    'Draws a shuffled board, with an arrow from each piece to its home. Place 0 is A, place 1 is B, and so on.',
    'drawCycles(exampleShuffle("cycles"))',
  ),
];
