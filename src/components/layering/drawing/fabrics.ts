export interface Fabric {
  /** The cloth's colour, and the colour of its print. */
  readonly dye: string;
  readonly ink: string;
  /** One repeat of the print on a 12 × 12 tile, and the width of its stroke; 0 fills it. */
  readonly print: string;
  readonly pen: number;
}

export const BACKING = '#1e2148';

/** One for each pattern, each with a print of its own so that colour is never the only clue. */
export const FABRICS: readonly Fabric[] = [
  {
    dye: '#f7ecd0',
    ink: '#d2566b',
    pen: 1.5,
    print: 'M-1 1l2-2M-1 7l8-8M-1 13L13-1M5 13l8-8M11 13l2-2',
  },
  {
    dye: '#f7b928',
    ink: '#c96a10',
    pen: 0,
    print: 'M6 1.5Q6.6 5.4 10.5 6 6.6 6.6 6 10.5 5.4 6.6 1.5 6 5.4 5.4 6 1.5',
  },
  {
    dye: '#2f74d0',
    ink: '#b5dcff',
    pen: 0.9,
    print: 'M0 0a6 6 0 0 0 12 0M-6 6a6 6 0 0 0 12 0 6 6 0 0 0 12 0',
  },
  { dye: '#d92f4b', ink: '#ffe3d6', pen: 2.6, print: 'M3 3h0M9 9h0' },
  {
    dye: '#7fdcd0',
    ink: '#1c8c91',
    pen: 1.1,
    print: 'M0 4.5l3-3 3 3 3-3 3 3M0 10.5l3-3 3 3 3-3 3 3',
  },
  { dye: '#f47b35', ink: '#a92f16', pen: 1, print: 'M0 2h12M0 6h12M0 10h12' },
  { dye: '#25874f', ink: '#a9e08a', pen: 0, print: 'M1 6Q1 1 6 1 6 6 1 6M7 7q4 0 4 4-4 0-4-4' },
  {
    dye: '#f6a6c1',
    ink: '#b83a78',
    pen: 1,
    print: 'M6 3a3 3 0 1 0 .01 0M0 0h0M12 0h0M0 12h0M12 12h0',
  },
  { dye: '#7a45c2', ink: '#d8bcff', pen: 0.8, print: 'M0 0l12 12M12 0L0 12M6 0l6 6-6 6-6-6z' },
  { dye: '#c3d84a', ink: '#5f8414', pen: 1.1, print: 'M3 1v4M1 3h4M9 7v4M7 9h4' },
  {
    dye: '#a81f72',
    ink: '#ffb8de',
    pen: 0,
    print: 'M6 6C1 0 11 0 6 6c6-5 6 5 0 0 5 6-5 6 0 0C0 11 0 1 6 6',
  },
  {
    dye: '#b9c4f5',
    ink: '#5a66c4',
    pen: 0,
    print: 'M0 0h3v3H0M6 0h3v3H6M3 3h3v3H3M9 3h3v3H9M0 6h3v3H0M6 6h3v3H6M3 9h3v3H3M9 9h3v3H9',
  },
];
