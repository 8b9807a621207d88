import { createRandom, type Random } from '$lib/random.ts';
import {
  around,
  at,
  box,
  circle,
  glowPaint,
  line,
  oval,
  picture,
  shape,
  times,
  wash,
  type Art,
} from './shapes.ts';

const PETALS = ['#ff7fa8', '#ffd166', '#b79cff', '#fff3e0', '#ff8c5a', '#6fc8ff'];
const LEAVES = ['#1d6b62', '#2c8a6e', '#174f5c', '#4aa87a'];
const BARK = '#3a2447';

const glow = (radius: number): Art => circle(0, 0, radius, 'url(#warm)');

const lantern = (colour: string, drop: number): Art => [
  line(`M0 0v${drop}`, '#e8d5b0', 1),
  at(
    0,
    drop + 16,
    {},
    glow(44),
    oval(0, 0, 17, 15, colour),
    oval(0, 0, 9, 14, '#fff3b099'),
    line('M0-15V15M-4-14Q-19 0-4 14M4-14Q19 0 4 14', '#7a2f4566', 1),
    box(-6, -17, 12, 4, BARK),
    box(-6, 13, 12, 4, BARK),
    line('M0 18v9', colour, 3),
  ),
];

const owl: Art = [
  shape('M-20-52l10 8h20l10-8C30-20 24 2 0 2S-30-20-20-52', '#b9804f'),
  [
    oval(0, -12, 13, 13, '#f5dfb5'),
    line('M-7-15l2 3l2-3M3-15l2 3l2-3M-2-8l2 3l2-3', '#8a5a33', 1.3),
  ],
  [-9, 9].map((x) => [
    circle(x, -34, 10, '#fff3e0'),
    circle(x, -34, 6, '#ffb02e'),
    circle(x, -34, 3.4, '#1a1433'),
  ]),
  [shape('M-3-29h6l-3 8z', '#e8752d'), line('M-7 1v4M7 1v4', '#ffb02e', 3)],
];

const fox: Art = [
  [
    shape('M10 0C56 6 66-26 52-50C46-26 30-22 12-20z', '#e8752d'),
    shape('M52-50q8 14 5 27l-14-9q7-7 9-18', '#fff3e0'),
  ],
  [
    shape('M-20 0C-22-24-16-40-12-50H10C24-34 28-14 22 0z', '#f0873a'),
    shape('M-13-44H9Q6-20-3-14Q-12-24-13-44', '#fff3e0'),
    line('M-10 0v-9M4 0v-9', BARK, 5),
  ],
  [
    shape('M-22-84l14 12h12l14-12l5 28L-2-38L-27-56z', '#f0873a'),
    shape('M-27-56q17-2 25 16q8-18 25-16L-2-37z', '#fff3e0'),
  ],
  [
    shape('M-20-78l7 7l-8 4zM16-78l-7 7l8 4z', BARK),
    circle(-10, -59, 2.2, BARK),
    circle(6, -59, 2.2, BARK),
    circle(-2, -40, 3, BARK),
  ],
];

const moth = (wing: string, spot: string): Art => [
  [false, true].map((mirrored) =>
    at(
      0,
      0,
      { mirrored },
      shape('M0-2Q14-22 30-17Q28 0 12 3Q22 12 12 28Q8 14 0 6z', wing),
      circle(18, -9, 4, spot),
      circle(9, 9, 2.4, spot),
      line('M0-8q2-8 7-10', wing, 1),
    ),
  ),
  oval(0, 1, 2.8, 10, '#fff3e0'),
];

const BLOOMS: readonly ((colour: string) => Art)[] = [
  (colour) => [
    around(12, oval(0, -14, 4, 10, colour)),
    circle(0, 0, 7, '#8a4a2a'),
    circle(-1, -1, 4, '#ffb02e'),
  ],
  (colour) =>
    times(8, (index) =>
      [-1, 1].map((side) => [
        oval(side * (7 - index * 0.7), 22 - index * 8.5, 6.5 - index * 0.5, 4.4, colour),
        circle(side * (9 - index), 23 - index * 8.5, 1.5, '#3a244777'),
      ]),
    ),
  (colour) => [
    shape('M-14-20l8 8l6-12l6 12l8-8C20 14-20 14-14-20', colour),
    shape('M0-24C10-10 8 2 0 5C-8 2-10-10 0-24', '#ffffff44'),
  ],
  (colour) => [
    around(6, circle(0, -12, 9.5, colour)),
    at(0, 0, { turn: 30 }, around(6, circle(0, -7, 6, '#7a1f5533'))),
    around(7, circle(0, -4.5, 1.4, '#fff3b0')),
  ],
  (colour) =>
    around(14, [
      line('M0 0V-17', '#9fd8b8', 0.8),
      circle(0, -18, 3, colour),
      circle(2, -10, 2.2, colour),
    ]),
];

const fern = (colour: string): Art =>
  times(10, (index) =>
    at(
      index * index * 0.3,
      -index * 10,
      { scale: 1 - index * 0.08, turn: index * 4 },
      shape('M0 0Q14-14 27-7Q14 3 0 0Q-14-14-27-7Q-14 3 0 0', colour),
      line('M0 2V-12', colour, 2),
    ),
  );

const koi = (body: string, patch: string): Art => [
  shape('M26 0Q6-14-18 0Q6 12 26 0M-14 0l-16-9l4 9l-4 9z', body),
  oval(10, -1, 8, 5, patch),
  oval(-6, 0, 4, 3, patch),
];

const toadstool: Art = [
  box(-4, -14, 8, 16, '#fff3e0', 3),
  shape('M-17-12a17 16 0 0 1 34 0z', '#e8434f'),
  circle(-8, -17, 2.5, '#fff'),
  circle(1, -23, 2.5, '#fff'),
  circle(9, -16, 2, '#fff'),
];

const glasshouse: Art = [
  at(0, -40, {}, glow(130)),
  [
    shape('M-78 0v-42l36-18v-8a42 44 0 0 1 84 0v8l36 18V0z', '#ffd98a'),
    at(0, 0, { scale: 0.85 }, fern('#4aa87a')),
    at(-52, 0, { scale: 0.45 }, fern('#2c8a6e')),
    at(54, 0, { scale: 0.45, mirrored: true }, fern('#2c8a6e')),
  ],
  line(
    'M-78 0v-42l36-18v-8a42 44 0 0 1 84 0v8l36 18V0M-78-42H78M-42-68H42M-78-20H78M-60-50V0M60-50V0M-42-60V0M42-60V0M0-122V0M0-112Q-22-100-21-68V0M0-112Q22-100 21-68V0',
    '#27405c',
    2.2,
  ),
];

function border(
  count: number,
  from: number,
  to: number,
  y: number,
  scale: number,
  random: Random,
): Art {
  const [blooms, petals] = [random.shuffled(BLOOMS), random.shuffled(PETALS)];
  const along = (index: number): number =>
    from + ((index + 0.5) * (to - from)) / count + random.int(-8, 8);
  const stem: Art = [
    line('M0 0q6 36 0 74', '#3f9a70', 2.5),
    shape('M3 44q4-20 22-20q-2 18-22 20M2 58q-4-20-22-20q2 18 22 20', '#3f9a70'),
  ];
  return [
    times(count, (index) =>
      at(
        along(index),
        y + 76 * scale,
        { scale, turn: random.int(-24, 24), mirrored: index % 2 === 0 },
        fern(random.pick(LEAVES)),
      ),
    ),
    times(count, (index) =>
      at(
        along(index),
        y + random.int(-16, 16),
        { scale, turn: random.int(-12, 12) },
        stem,
        blooms[index % blooms.length](petals[index % petals.length]),
      ),
    ),
  ];
}

function blossomTree(random: Random): Art {
  const sprays = [
    [20, 20],
    [84, 26],
    [150, 18],
    [214, 44],
    [274, 30],
    [318, 62],
    [128, 70],
    [14, 92],
    [20, 176],
  ];
  const blossom = ([x, y]: number[]): Art =>
    at(
      x + random.int(-34, 34),
      y + random.int(-22, 22),
      { scale: 0.6 + random.float() * 0.6, turn: random.int(0, 90) },
      shape('M0 0q12-10 20 0q-10 8-20 0', random.pick(LEAVES)),
      around(5, circle(0, -5, 4, random.pick(['#ff9fc4', '#ffc9de', '#e86fa8']))),
      circle(0, 0, 2, '#fff3b0'),
    );
  return [
    line('M44 400Q74 280 48 170T70 20', BARK, 28),
    line('M50 150Q110 70 200 62T330 64M58 218Q110 186 196 190M48 130Q20 100 0 96', BARK, 10),
    line('M50 330q10-40 4-80M44 180q-8-40 0-70', '#6a4a78', 2.5),
    sprays.map((spray) => times(11, () => blossom(spray))),
  ];
}

export function garden(): string {
  const random = createRandom(8);
  const star = (): Art =>
    at(
      random.int(0, 600),
      random.int(0, 290),
      { scale: 0.25 + random.float() ** 3 },
      shape('M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8', '#fff3c4'),
    );
  const firefly = (): Art =>
    at(random.int(0, 600), random.int(170, 590), {}, glow(10), circle(0, 0, 1.8, '#fffbd0'));
  const lily = (x: number, y: number): Art =>
    at(
      x,
      y,
      {},
      oval(0, 3, 22, 7, '#3f9a70'),
      times(5, (index) =>
        at(
          0,
          2,
          { turn: index * 32 - 64 },
          shape('M0 0Q-8-9 0-18Q8-9 0 0', index % 2 ? '#ffc9de' : '#ff8fb8'),
        ),
      ),
    );
  const plough = 'M352 22L384 30L398 54L376 92L344 116L356 146';
  return picture(
    [
      wash(0, 380, ['#171a4f', '#33308a', '#7a4aa8', '#d9789f']),
      glowPaint('warm', '#ffd166'),
      glowPaint('cool', '#cfe0ff'),
    ],
    [times(170, star), line(plough, '#cfe0ff66', 1), line(plough, '#fff', 5, '0 33')],
    at(
      490,
      92,
      {},
      circle(0, 0, 120, 'url(#cool)'),
      circle(0, 0, 54, '#fff6d8'),
      circle(-18, -14, 11, '#ecdcb0'),
      circle(20, 14, 14, '#ecdcb0'),
      circle(-14, 28, 6, '#ecdcb0'),
      circle(18, -28, 6, '#ecdcb0'),
    ),
    [
      line('M510 138h84M540 150h70M420 160h60', '#a892dc', 9),
      line('M540 34l50-22', '#fff3c4aa', 2),
      circle(540, 34, 3.4, '#fff'),
    ],
    shape('M0 290Q120 230 260 282T600 250V600H0z', '#2f3a7a'),
    [
      [130, 0.8],
      [168, 1.1],
      [206, 0.7],
      [540, 1.3],
      [584, 1],
      [262, 0.6],
    ].map(([x, scale]) =>
      at(
        x,
        306,
        { scale },
        shape('M0-84l16 30h-8l16 28h-9l15 30h-60l15-30h-9l16-28h-8z', '#1b3560'),
      ),
    ),
    shape('M0 330Q300 296 600 322V600H0z', '#12384a'),
    at(404, 322, {}, glasshouse),
    blossomTree(random),
    [
      at(150, 186, {}, owl),
      at(216, 62, {}, lantern('#ff6b57', 46)),
      at(288, 62, {}, lantern('#ffb02e', 84)),
      at(104, 196, {}, lantern('#5fd6c0', 26)),
    ],
    [
      at(262, 226, { turn: -22 }, moth('#b8f0c8', '#7a4aa8')),
      at(546, 196, { turn: 24, scale: 0.75 }, moth('#ffc9a0', '#b5432f')),
    ],
    border(15, 0, 600, 340, 0.65, random),
    border(12, 0, 600, 404, 0.85, random),
    [
      oval(330, 520, 190, 68, '#5d6a94'),
      oval(330, 520, 180, 60, '#2456a0'),
      times(6, (index) =>
        line(
          `M${352 - index * 5 + (index % 2) * 10} ${474 + index * 11}h${24 + index * 7}`,
          '#fff6d8cc',
          4,
        ),
      ),
    ],
    at(290, 524, { turn: -16 }, koi('#fff3e0', '#f0603c')),
    at(392, 540, { turn: 200, scale: 0.8 }, koi('#ffb02e', '#fff3e0')),
    [lily(214, 536), lily(236, 496), lily(440, 512), lily(348, 560), lily(306, 484)],
    [border(3, 0, 160, 474, 1.1, random), border(2, 490, 600, 462, 1.1, random)],
    at(150, 566, { scale: 1.1, mirrored: true }, fox),
    [border(2, -10, 90, 556, 1.25, random), border(3, 440, 610, 560, 1.25, random)],
    [
      [206, 598, 1.2],
      [240, 602, 0.8],
      [396, 602, 1],
      [122, 602, 0.8],
    ].map(([x, y, scale]) => at(x, y, { scale }, toadstool)),
    times(3, (index) => at(280 + index * 38, 598, { scale: 0.6 }, BLOOMS[0](PETALS[index + 1]))),
    times(46, firefly),
  );
}
