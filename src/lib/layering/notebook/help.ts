import { entry } from '../../notebook/course/help-entry.ts';

export const help = [
  entry(
    'patternTable(patterns)',
    'The table of the course’s patterns: the classic 7, or up to 12. Row p lists the patterns that p does not overlap.',
    'patternTable()',
  ),
  entry(
    'exampleSequence(name)',
    'A sequence from the lessons: "swaps", "falling" or "orders". The last two need the table of 12 patterns.',
    'exampleSequence("falling")',
  ),
  entry(
    'randomSequence(length, patterns, seed)',
    'A random sequence: 6 of the classic 7 patterns, unless you say otherwise. A pattern may come twice.',
    'randomSequence(8)',
  ),
  entry(
    'layerOnTop(sequence, table)',
    'Each pattern joins the top layer, or starts a new one. It gives the layers, bottom first.',
    'layerOnTop([1, 1, 2], patternTable())',
  ),
  entry(
    'layerByFalling(sequence, table)',
    'Each pattern falls until it meets one that it overlaps. It gives the layers, bottom first.',
    'layerByFalling([1, 1, 2], patternTable())',
  ),
  entry(
    'sameStack(a, b, table)',
    'Says whether swaps of neighbours that do not overlap can turn one sequence into the other.',
    'sameStack([3, 2, 1], [3, 1, 2], patternTable())',
  ),
  entry(
    'samePicture(a, b, shapes)',
    'Says whether two sequences look the same from above. Give shapes only for the patterns of your sandbox.',
    'samePicture([1, 1], [1])',
  ),
  entry(
    'allOrders(sequence, table)',
    'Every sequence that harmless swaps can make from this one.',
    'allOrders(exampleSequence(), patternTable())',
  ),
  entry(
    'drawStack(sequence, shapes)',
    'Draws the picture that a sequence makes. Give shapes only for the patterns of your sandbox.',
    'drawStack(exampleSequence())',
  ),
  entry(
    'drawLayers(layers, shapes)',
    'Draws layers, one above another. Give shapes only for the patterns of your sandbox.',
    'drawLayers(layerByFalling(exampleSequence(), patternTable()))',
  ),
];
