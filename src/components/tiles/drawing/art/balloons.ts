import { createRandom, type Random } from '$lib/random.ts';
import {
  around,
  at,
  bird,
  box,
  circle,
  cloud,
  line,
  oval,
  picture,
  shape,
  times,
  wash,
  type Art,
} from './shapes.ts';

const CROPS = [
  ['#f2c94c', '#d9a52b'],
  ['#7fb854', '#5c9a40'],
  ['#a988d6', '#7c5cb5'],
  ['#c5d86d', '#9fb84c'],
  ['#b9794a', '#8f5836'],
  ['#4f9a5a', '#e8434f'],
  ['#f5e3a3', '#e0bd62'],
];
const HORIZON = 318;
const INK = '#3d3350';

/** The outline of the envelope, narrowed to `share` of its width. */
const gore = (share: number): string =>
  `M${-11 * share} 58C${-22 * share} 38 ${-50 * share} 24 ${-50 * share}-6C${-50 * share}-70 ${50 * share}-70 ${50 * share}-6C${50 * share} 24 ${22 * share} 38 ${11 * share} 58z`;

const TRIMS: Readonly<Record<string, (colour: string) => Art>> = {
  none: () => [],
  zigzag: (colour) => line('M-46-2l11-10l12 14l11-13l12 15l12-15l11 13l12-14l11 10', colour, 6),
  spots: (colour) => line('M-42-8Q0 8 44-8M-26 22Q0 30 28 22M-28-32Q0-26 30-32', colour, 8, '0 14'),
  sun: (colour) =>
    at(0, -4, {}, around(10, shape('M-5-15L0-27L5-15z', colour)), circle(0, 0, 12, colour)),
};

function balloon(colours: readonly string[], trim: Art): Art {
  return [
    [
      line('M-10 58l3 16M10 58l-3 16', INK, 1.2),
      circle(-3.5, 71, 2.8, '#8a5a3c'),
      circle(3.5, 71, 2.8, '#f3b98f'),
    ],
    [
      box(-9, 73, 18, 13, '#a86b3c', 3),
      line('M-7 77h14M-7 81h14', '#6e4224', 1.2),
      oval(0, 62, 2.6, 5, '#ffb02e'),
    ],
    [1, 0.82, 0.54, 0.19].map((share, index) =>
      shape(gore(share), colours[index % colours.length]),
    ),
    trim,
    shape('M11 58C22 38 50 24 50-6C50-32 32-50 10-53C44-30 40 16 4 58z', '#2a1a5026'),
    [line('M-38-18q4-18 20-25', '#ffffff88', 4), box(-12, 54, 24, 5, INK, 2)],
  ];
}

/** A corner of the patchwork. Rows grow and columns fan out as they come nearer. */
function corner(column: number, row: number): [number, number] {
  const spread = 48 + row * row * 1.3 + row * 8;
  const x = 300 + (column - 7) * spread + 13 * Math.sin(row * 2.1 + column);
  return [x, HORIZON + row * 17 + row * row * 4.2 + row * 3.4 * Math.sin(x / 95 + row * 0.6)];
}

function field(column: number, row: number, random: Random): Art {
  const corners = [
    corner(column, row),
    corner(column + 1, row),
    corner(column + 1, row + 1),
    corner(column, row + 1),
  ];
  if (corners.every(([x]) => x < 0) || corners.every(([x]) => x > 600)) return [];
  const [a, b, c, d] = random.float() < 0.5 ? corners : [...corners.slice(1), corners[0]];
  const between = (from: number[], to: number[], share: number): string =>
    from.map((start, axis) => start + (to[axis] - start) * share).join(' ');
  const [ground, crop] = CROPS[(column * 2 + row * 3 + random.int(0, 1)) % CROPS.length];
  const furrows = times(
    6,
    (index) => `M${between(a, b, (index + 0.5) / 6)}L${between(d, c, (index + 0.5) / 6)}`,
  ).join('');
  const outline = `M${corners.map((point) => point.join(' ')).join('L')}z`;
  return [
    shape(outline, ground),
    line(furrows, crop, 1 + row * 0.7, random.float() < 0.5 ? `0 ${3 + row}` : undefined),
    line(outline, '#35704a', 1 + row * 0.5),
  ];
}

const tree = (leaf: string): Art => [
  oval(4, 1, 11, 3, '#1d3d2a44'),
  line('M0 0v-10', '#5c3a28', 3),
  circle(0, -18, 11, leaf),
  circle(-3, -21, 6, '#ffffff2b'),
];

const farm = (wall: string, roof: string): Art => [
  [box(-22, -18, 44, 20, wall), shape('M-26-17l8-14h36l8 14z', roof), box(10, -37, 5, 9, wall)],
  [box(-4, -11, 8, 13, INK), box(-17, -12, 7, 7, '#ffe98f'), box(10, -12, 7, 7, '#ffe98f')],
];

const windmill: Art = [
  [
    shape('M-15 0l6-48h18l6 48z', '#fff8e8'),
    shape('M-11-47a11 13 0 0 1 22 0z', '#b5432f'),
    box(-4, -12, 8, 12, INK),
  ],
  at(
    0,
    -48,
    { turn: 24 },
    around(4, [
      box(1, -42, 10, 32, '#fbe0b0'),
      line('M0 0V-42h11v32H0M0-31h11M0-21h11', '#6e4224', 1.5),
    ]),
  ),
];

const sheep: Art = [
  line('M-4 0v6M4 0v6', INK, 1.6),
  oval(0, -1, 8, 5.5, '#fffdf5'),
  oval(8, -3, 3.2, 2.6, INK),
];

const FLEET: readonly (readonly [
  x: number,
  y: number,
  scale: number,
  colours: string,
  trim: string,
  trimColour?: string,
])[] = [
  [262, 262, 0.3, '#2c8a85 #fff8e8', 'none'],
  [36, 246, 0.42, '#8a4fb0 #ffd0e4', 'none'],
  [312, 44, 0.46, '#f49f45 #fff8e8', 'none'],
  [566, 232, 0.5, '#2b62b8 #9cd4f5', 'spots', '#fff'],
  [38, 48, 0.52, '#3f9152 #d6ec8a', 'zigzag', '#fff8e8'],
  [548, 66, 0.68, '#e0559a #ffb3d1', 'spots', '#fff8e8'],
  [306, 164, 0.62, '#ffd23f #f49f45', 'zigzag', '#7a2f45'],
  [424, 112, 0.92, '#1f3f8f #2b62b8', 'sun', '#ffd23f'],
  [160, 128, 1.55, '#e03d47 #fff3d6', 'zigzag', '#1f6f8b'],
  [452, 306, 1.25, '#7a4fd6 #19a7a0 #ffd23f #f0603c', 'none'],
  [132, 372, 0.72, '#f0782d #ffd9a0', 'sun', '#b5232f'],
];

export function balloons(): string {
  const random = createRandom(3);
  const river =
    'M326 318C276 340 362 360 310 386C250 414 186 444 256 502C304 542 280 574 236 604H310C348 566 334 528 282 490C222 446 280 420 322 392C376 358 286 340 331 318z';
  const peak = (x: number, tall: number): Art =>
    at(
      x,
      HORIZON + 2,
      { scale: tall },
      shape('M-90 0L0-80L90 0z', '#8a86c4'),
      shape('M0-80L90 0H20L4-40z', '#6c68ab'),
      shape('M0-80L27-56L12-60L3-48L-8-60L-27-56z', '#fff8f0'),
    );
  const trees = times(46, () => corner(random.int(3, 11), random.int(1, 6))).filter(
    ([x]) => Math.abs(x - 290) > 45,
  );
  return picture(
    wash(0, 330, ['#4a9be0', '#9fd4f0', '#fbe3cf', '#ffc48f']),
    at(
      196,
      282,
      {},
      around(18, shape('M-4-30L-34-440H34L4-30z', '#fffbe022')),
      circle(0, 0, 36, '#ffe98f'),
    ),
    [
      [110, 30, 0.7],
      [236, 36, 0.6],
      [26, 148, 0.9],
      [290, 112, 0.8],
      [430, 28, 0.9],
      [560, 164, 1],
      [368, 226, 0.75],
      [104, 246, 0.65],
      [492, 208, 0.5],
      [250, 214, 0.5],
    ].map(([x, y, scale], index) =>
      at(
        x,
        y,
        { scale, mirrored: index % 2 === 0 },
        cloud('#fff', index % 3 ? '#cfdff5' : '#f7d3d6'),
      ),
    ),
    [
      [364, 62],
      [350, 84],
      [252, 66],
      [494, 34],
      [500, 128],
      [60, 186],
      [38, 174],
      [588, 14],
      [366, 176],
    ].map(([x, y]) => at(x, y, { scale: 0.85, turn: random.int(-20, 20) }, bird(INK))),
    [
      peak(90, 0.75),
      peak(0, 0.55),
      peak(350, 0.85),
      peak(540, 0.7),
      peak(270, 0.45),
      peak(160, 0.35),
      peak(610, 0.5),
    ],
    box(0, HORIZON, 600, 300, '#7fb854'),
    times(7, (row) => times(15, (column) => field(column, row, random))),
    [
      line(river, '#f5e3a3', 5),
      shape(river, '#4fb0e4'),
      line('M238 452h10M246 470h12M294 540h16M286 566h22M272 588h18M268 416h9', '#d4f0ff', 2),
    ],
    trees.map(([x, y]) =>
      at(
        x + random.int(-14, 14),
        y,
        { scale: (y - 250) / 230 },
        tree(random.pick(['#23704a', '#3f9152', '#e58a2e'])),
      ),
    ),
    [
      at(72, 540, { scale: 1.25 }, windmill),
      at(500, 556, { scale: 1.3 }, farm('#c93a3a', '#4a4460')),
      at(372, 462, { scale: 0.8 }, farm('#fff8e8', '#cf5f35')),
    ],
    [
      at(218, 388, { scale: 0.5 }, farm('#fff8e8', '#2b62b8')),
      at(566, 420, { scale: 0.65 }, farm('#f7c552', '#8f3a3a')),
      at(30, 410, { scale: 0.6 }, farm('#f3a9a0', '#44507a')),
    ],
    [
      [160, 560],
      [186, 578],
      [204, 548],
      [140, 588],
      [384, 540],
      [408, 566],
      [364, 580],
    ].map(([x, y], index) => at(x, y, { scale: 1.2, mirrored: index % 3 === 0 }, sheep)),
    at(
      279,
      505,
      { turn: -32 },
      shape('M-26 8V-4Q0-16 26-4V8H14Q0-10-14 8z', '#b8a58f'),
      line('M-26-4Q0-16 26-4', '#6e5a4a', 2.5),
    ),
    FLEET.map(([x, y, scale, colours, trim, trimColour = '']) =>
      at(
        x,
        y,
        { scale, turn: random.int(-4, 4) },
        balloon(colours.split(' '), TRIMS[trim](trimColour)),
      ),
    ),
  );
}
