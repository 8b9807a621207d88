/** What a tablet or a word processor puts in place of plain characters. */
export const KINDS = [
  { characters: '“”„', plain: '"', name: 'a curly quote' },
  { characters: '‘’‚', plain: "'", name: 'a curly quote' },
  { characters: '–—−', plain: '-', name: 'a long dash' },
  { characters: '…', plain: '...', name: 'three dots in one' },
];
