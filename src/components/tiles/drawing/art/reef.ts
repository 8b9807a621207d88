import { createRandom, type Random } from '$lib/random.ts';
import { around, at, circle, line, oval, picture, shape, times, wash, type Art } from './shapes.ts';

const CORALS = ['#ff6f7d', '#ffa94d', '#f78fc7', '#ffd95e', '#b78cf2', '#5fe0b7'];
const INK = '#14264a';

const eye = (x: number, y: number, size = 3.4): Art => [
  circle(x, y, size, '#fff'),
  circle(x + 0.6, y, size * 0.58, INK),
];

const fish = (body: string, fin: string, stripe: string): Art => [
  shape('M-20 0l-19-14q6 14 0 28zM-14-11q8-19 26-4zM-10 12q6 14 18 2z', fin),
  shape('M-26 0C-12-22 20-22 31 0C20 22-12 22-26 0', body),
  line('M12-13q-5 13 0 26M-2-14q-5 14 0 28M-15-8q-3 8 0 16', stripe, 4.5),
  [shape('M8 3l-12 1l6 8z', fin), eye(21, -3)],
];

const angelfish = (body: string, stripe: string): Art => [
  shape('M-14 0l-18-11v22z', stripe),
  shape('M26 0Q8-30-30-42Q-10-18-18 0Q-10 18-28 38Q8 28 26 0', body),
  [line('M7-17Q2 0 7 16M-7-27Q-2 0-7 25', stripe, 5), eye(16, -3, 3)],
];

const minnow = (colour: string): Art => [
  shape('M10 0Q0-7-8 0Q0 7 10 0M-6 0l-7-5v10z', colour),
  circle(5.5, -0.6, 1, INK),
];

const turtle: Art = [
  shape(
    'M22-14Q16-62-26-62Q-2-42 0-16zM22 14Q20 60-20 66Q0 42 0 16zM-30-14Q-52-36-62-24L-38-4zM-30 14Q-52 36-62 24L-38 4z',
    '#9fd07a',
  ),
  [
    oval(54, 0, 19, 13, '#9fd07a'),
    eye(60, -7, 3),
    eye(60, 7, 3),
    oval(0, 0, 45, 34, '#e8c46a'),
    oval(0, 0, 40, 29, '#8a5a33'),
  ],
  line(
    'M-14 0l7-12h15l7 12l-7 12h-15zM-14 0h-26M15 0h25M-7-12l-9-14M8-12l9-14M-7 12l-9 14M8 12l9 14',
    '#e8c46a',
    2.5,
  ),
  line('M12-30l-6-10l-10-10M12 30l-4 12l-9 10', '#5c9a55', 4, '0 8'),
];

const jellyfish = (colour: string): Art => [
  times(5, (index) =>
    line(
      `M${index * 8 - 16} 0q${index % 2 ? 7 : -7} 12 0 22t0 ${14 + 9 * (index % 3)}`,
      `${colour}cc`,
      index % 2 ? 3.5 : 1.5,
    ),
  ),
  shape('M-24 0a24 26 0 0 1 48 0q-6 8-12 0q-6 8-12 0q-6 8-12 0q-6 8-12 0', colour),
  [
    line('M-15-10q3-9 12-11', '#ffffffbb', 3),
    circle(8, -12, 3, '#ffffff88'),
    circle(15, -6, 2, '#ffffff88'),
  ],
];

const seahorse: Art = [
  [
    shape('M-6 0l-14-8q-4 10 0 18z', '#ffe15e'),
    line('M0 14Q-8 30-2 40q8 8 12-2q0-6-6-5M4-22l15 5', '#ffa94d', 5.5),
  ],
  [
    oval(2, 2, 10, 17, '#ffa94d'),
    circle(0, -22, 9, '#ffa94d'),
    shape('M-8-26l-2-9l6 3l3-7l4 8z', '#ffe15e'),
  ],
  [line('M4-6h6M4 0h7M4 6h7M3 12h5', '#d9682b', 1.5), eye(2, -23, 3)],
];

const ray: Art = [
  line('M-20 0q-26 10-48-2', '#27508f', 2.5),
  shape('M30-6l6-3l-4 9l4 9l-6-3Q20 34-14 46Q-4 18-24 0Q-4-18-14-46Q20-34 30-6', '#27508f'),
  line('M2-26Q12 0 2 26M-6-9Q-2 0-6 9M16-12Q20 0 16 12', '#bfeaff', 3, '0 9'),
];

const octopus: Art = [
  [
    'M-14 10C-40 30-66 20-60-2q6-10 12 0',
    'M-8 14C-18 48-48 56-52 38',
    'M0 14C4 40-14 62 2 68',
    'M8 14C20 44 44 58 50 40',
    'M14 10C40 30 68 18 60-6q-8-8-12 2',
  ].map((arm) => [line(arm, '#ef4f5f', 10), line(arm, '#ffd3c4', 3.4, '0 8')]),
  [
    oval(0, -12, 27, 31, '#ef4f5f'),
    eye(-10, -2, 6),
    eye(10, -2, 6),
    line('M-5 9q5 4 10 0', INK, 1.8),
  ],
  [circle(-10, -28, 4, '#ff8d8d'), circle(3, -34, 3, '#ff8d8d'), circle(13, -24, 3.5, '#ff8d8d')],
];

function branch(
  x: number,
  y: number,
  angle: number,
  depth: number,
  colour: string,
  random: Random,
): Art {
  const length = 9 + depth * 3.5 + random.int(0, 6);
  const [toX, toY] = [x + length * Math.sin(angle), y - length * Math.cos(angle)];
  const twig = (bend: number): Art =>
    branch(toX, toY, angle + bend * (0.25 + random.float() * 0.4), depth - 1, colour, random);
  return [
    line(`M${x} ${y}L${toX} ${toY}`, colour, 4 + depth * 1.5),
    depth > 0 ? [twig(-1), twig(1)] : circle(toX, toY, 2, '#fff6e0'),
  ];
}

const GROWTHS: readonly ((colour: string, random: Random) => Art)[] = [
  (colour, random) => branch(0, 6, 0, 3, colour, random),
  (colour) => [
    shape('M0 4L-40-30C-40-78 40-78 40-30z', colour),
    times(9, (index) =>
      at(
        0,
        4,
        { turn: index * 11 - 44 },
        line(`M0 0V${-64 + Math.abs(index - 4) * 3}`, '#5a1f5a66', 1.6),
      ),
    ),
    line('M-32-34C-28-64 28-64 32-34M-22-22C-18-44 18-44 22-22', '#ffffff77', 1.6),
  ],
  (colour, random) =>
    times(5, (index) => {
      const tall = random.int(26, 56);
      return at(
        index * 7 - 14,
        4,
        { turn: index * 11 - 22 },
        shape(`M-4 0L-7 ${-tall}h14L4 0z`, colour),
        shape(`M1 0L3 ${-tall}h4L4 0z`, '#14264a2e'),
        oval(0, -tall, 7, 3.4, '#fff1d0'),
        oval(0, -tall, 4.4, 1.8, '#5a1f5a'),
      );
    }),
  (colour) => [
    shape('M-34 6a34 36 0 0 1 68 0z', colour),
    line('M-26 2q-2-12 7-12t5-10t11-3t11 2t8 9t9 13M-15 2q8 2 8-7t9-3t8 6t6 5', '#14264a55', 3),
  ],
  (colour) =>
    times(15, (index) =>
      at(
        0,
        4,
        { turn: index * 11 - 77 },
        line(`M0 0q6-16 0-${30 + (index % 2) * 9}`, colour, 5),
        circle(0, -30 - (index % 2) * 9, 3, '#fff6e0'),
      ),
    ),
];

const kelp = (leaves: number, colour: string): Art =>
  times(leaves, (index) =>
    at(
      10 * Math.sin(index / 2.2),
      -index * 15,
      { mirrored: index % 2 === 0 },
      shape('M0 0Q24-4 28-30Q4-26 0 0', colour),
      line('M0 4V-16', colour, 3),
    ),
  );

const starfish = (colour: string): Art =>
  around(5, [shape('M-7-3L0-22L7-3L0 3z', colour), line('M0-4V-15', '#fff6e0', 2.2, '0 5')]);

export function reef(): string {
  const random = createRandom(5);
  let planted = 0;
  const bed = (count: number, heightAt: (x: number) => number, scale: number): Art =>
    times(count, (index) => {
      const x = ((index + 0.2 + random.float() * 0.5) * 600) / count;
      const growth = GROWTHS[(planted++ * 2) % GROWTHS.length](
        CORALS[planted % CORALS.length],
        random,
      );
      return at(
        x,
        heightAt(x),
        { scale: scale + random.float() * 0.3, turn: random.int(-10, 10) },
        growth,
      );
    });
  const shoal = (count: number, x: number, y: number, turn: number, colour: string): Art =>
    at(
      x,
      y,
      { turn },
      times(count, (index) =>
        at(
          (index >> 1) * 17 + random.int(-5, 5),
          (index % 4) * 13 + 14 * Math.sin(index / 5) + random.int(-3, 3),
          {},
          minnow(colour),
        ),
      ),
    );
  const bubble = (): Art =>
    at(
      random.int(0, 600),
      random.int(0, 420),
      { scale: 0.4 + random.float() },
      circle(0, 0, 5, '#ffffff38'),
      line('M-3 0q0-3 3-3', '#ffffffcc', 1.2),
    );
  const valley = (x: number): number => 372 + 78 * Math.sin((x / 600) * Math.PI);
  return picture(
    wash(0, 600, ['#6fe0dc', '#1fa0c8', '#1560a8', '#1b2f78']),
    times(6, (index) =>
      shape(`M${index * 105 - 30} 0h${30 + (index % 3) * 12}l170 480h-90z`, '#ffffff14'),
    ),
    times(26, (index) =>
      line(`M${index * 24 - 10} ${random.int(3, 26)}q9 6 18 0t18 0`, '#ffffff88', 2),
    ),
    [
      at(26, 400, {}, kelp(22, '#1c8a6e')),
      at(66, 420, { turn: 3 }, kelp(13, '#6cc06a')),
      at(580, 400, {}, kelp(19, '#4fb06a')),
      at(536, 410, {}, kelp(9, '#177a70')),
    ],
    times(70, bubble),
    [
      shoal(20, 84, 50, -8, '#ffe15e'),
      shoal(22, 300, 236, -24, '#d9f6ff'),
      shoal(16, 196, 352, 4, '#ff9ab5'),
      shoal(10, 560, 70, 176, '#1b4f9a'),
    ],
    at(226, 176, { scale: 1.15, turn: -20 }, turtle),
    [
      at(392, 62, { turn: 12, scale: 1.15 }, jellyfish('#ff9ad0')),
      at(462, 116, { turn: -10, scale: 0.8 }, jellyfish('#d6b0ff')),
      at(338, 34, { turn: -14, scale: 0.6 }, jellyfish('#ffd0a8')),
    ],
    [
      at(96, 150, { scale: 0.9 }, angelfish('#fff6e0', INK)),
      at(522, 178, { mirrored: true }, angelfish('#ffd93d', '#2b3fa0')),
      at(352, 156, { scale: 0.7, mirrored: true }, fish('#ff6f7d', '#ffd95e', '#ffe3e0')),
    ],
    [
      at(128, 270, { scale: 1.25, turn: 8 }, fish('#ff8424', INK, '#fff')),
      at(244, 298, { scale: 0.9, mirrored: true }, fish('#7a4fd6', '#ffd93d', '#5fe0d7')),
    ],
    [
      at(286, 88, { scale: 0.8, turn: 24 }, ray),
      at(338, 330, { turn: -6 }, seahorse),
      at(178, 332, { scale: 0.7, mirrored: true }, seahorse),
    ],
    [
      at(520, 256, { scale: 0.6, turn: -14 }, fish('#f78fc7', '#fff6e0', '#7a2f8f')),
      at(286, 236, { scale: 0.55 }, fish('#b9ec6a', '#177a70', '#177a70')),
    ],
    at(440, 296, { turn: 10 }, octopus),
    shape(
      `M${times(21, (index) => `${index * 30} ${valley(index * 30) - random.int(0, 14)}`).join('L')}V600H0z`,
      '#33307f',
    ),
    bed(10, valley, 0.75),
    bed(13, (x) => valley(x) * 0.7 + 172, 0.55),
    shape('M0 470Q120 440 240 505T600 462V600H0z', '#4d2f80'),
    times(60, () =>
      circle(
        random.int(0, 600),
        random.int(470, 560),
        random.int(2, 5),
        `${random.pick(CORALS)}55`,
      ),
    ),
    bed(9, (x) => valley(x) * 0.5 + 298, 0.9),
    shape('M0 566Q150 536 300 556T600 552V600H0z', '#f2d49b'),
    times(70, () =>
      oval(random.int(0, 600), random.int(566, 600), random.int(1, 4), 1.5, '#c99f66'),
    ),
    bed(6, (x) => 590 + 8 * Math.sin(x), 0.9),
    [
      at(104, 580, { turn: 15, scale: 0.85 }, starfish('#e8434f')),
      at(305, 578, { turn: -20 }, starfish('#f0782d')),
      at(500, 582, { scale: 0.75 }, starfish('#7a4fd6')),
    ],
    [
      at(330, 452, { scale: 0.85 }, fish('#ffe15e', '#2b62d8', '#14264a')),
      at(110, 444, { scale: 0.65 }, fish('#5fe0d7', '#ff6f7d', '#1560a8')),
    ],
  );
}
