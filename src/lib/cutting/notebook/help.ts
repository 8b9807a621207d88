import { entry } from '../../notebook/course/help-entry.ts';

export const help = [
  entry(
    'exampleLevel(name)',
    'A level from the lessons: "first", or "trap", which all three losing rules lose. A level is a list of segments, each with a start and an end.',
    'exampleLevel("trap")',
  ),
  entry(
    'randomLevel(size, seed)',
    'A level of random segments: 10, unless you give a size. The same seed gives the same level.',
    'randomLevel(6)',
  ),
  entry(
    'parseSegments(text, ends)',
    'Reads segments from text, one on each line. Set ends to "exclusive" if an end is not part of its segment.',
    'parseSegments("1 5\\n3 8")',
  ),
  entry(
    'fewestCuts(segments)',
    'The best answer. It has cuts, and a witness: the indexes of as many segments that do not touch.',
    'fewestCuts(exampleLevel())',
  ),
  entry(
    'cutsByRule(segments, rule)',
    'The cuts that a greedy rule makes: "busiest", "shortest", "starts-first" or "ends-first".',
    'cutsByRule(exampleLevel("trap"), "busiest")',
  ),
  entry(
    'drawLevel(segments, cuts, witness)',
    'Draws segments, with cuts if you give them. The segments in the witness get a star.',
    'drawLevel(exampleLevel(), fewestCuts(exampleLevel()))',
  ),
];
