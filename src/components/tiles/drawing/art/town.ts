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

const WALLS = [
  '#f7c552',
  '#ee7f5b',
  '#fbeed3',
  '#e8595f',
  '#7cc4bd',
  '#f3a9a0',
  '#6f9fd8',
  '#f49f45',
  '#b9cf7a',
  '#c99ad0',
];
const ROOFS = ['#b5432f', '#8f3a3a', '#cf5f35', '#44507a'];
const SHUTTERS = ['#1f6f6b', '#2b4f8f', '#7a2f45'];
const DARK = '#38304f';
const SHADE = '#38204f2e';

const arch = (x: number, y: number, width: number, height: number, fill: string): Art =>
  shape(
    `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0v${height - width / 2}z`,
    fill,
  );

function casement(x: number, y: number, shutter: string | undefined, random: Random): Art {
  const glass = random.float() < 0.3 ? '#ffe98f' : DARK;
  return [
    shutter
      ? [box(x - 7, y, 14, 11, shutter), box(x - 3.5, y, 7, 11, glass)]
      : arch(x, y + 12, 8, 13, glass),
    random.float() < 0.3
      ? [
          box(x - 6, y + 11, 12, 3, '#3f8a4f', 1),
          line(`M${x - 4} ${y + 10}h9`, '#e3305b', 3.2, '0 4'),
        ]
      : box(x - 6, y + 11, 12, 1.8, '#fff8e8'),
  ];
}

function house(width: number, wall: string, random: Random): Art {
  const columns = Math.floor(width / 19);
  const shutter = random.float() < 0.6 ? random.pick(SHUTTERS) : undefined;
  const gabled = random.float() < 0.45;
  const roof = gabled
    ? `M-4 1L${width / 2} -19L${width + 4} 1z`
    : `M-4 1L6 -13H${width - 6}L${width + 4} 1z`;
  return [
    box(width * random.pick([0.15, 0.7]), -20, 6, 18, '#f1dcc0'),
    box(0, 0, width, 110, wall),
    shape(`M0 0H${width}V110h-6V5H0z`, SHADE),
    shape(roof, random.pick(ROOFS)),
    gabled
      ? circle(width / 2, -7, 3, '#fff3d6')
      : line(`M4 -3H${width - 4}M8 -8H${width - 8}`, '#ffffff45', 1.5, '4 4'),
    times(3, (floor) =>
      times(columns, (column) =>
        casement(((column + 0.5) * (width - 5)) / columns, 10 + floor * 22, shutter, random),
      ),
    ),
  ];
}

const cypress: Art = [
  shape('M0-62C12-40 14-6 0 4C-14-6-12-40 0-62', '#1f6a50'),
  shape('M0-62C12-40 14-6 0 4z', '#17503f'),
];

const fruitTree = (leaf: string, fruit: string, random: Random): Art => [
  line('M0 20V-10', '#6b4030', 4),
  [circle(-11, -14, 14, leaf), circle(11, -13, 14, leaf), circle(0, -26, 15, leaf)],
  times(11, () => circle(random.int(-17, 17), random.int(-32, -6), 2.4, fruit)),
];

function street(y: number, from: number, scale: number, random: Random): Art {
  const walls = random.shuffled(WALLS);
  const [houses, trees]: Art[][] = [[], []];
  for (let x = from; x < 610;) {
    const width = random.int(42, 66);
    const top = y - (x / 600) * (440 - y) * 0.3 + random.int(-12, 10);
    houses.push(at(x, top, { scale }, house(width, walls[houses.length % walls.length], random)));
    x += width * scale + 1;
    if (random.float() > 0.3) continue;
    const tree = random.pick([
      cypress,
      fruitTree('#3f9152', '#ffb02e', random),
      fruitTree('#d6508f', '#ffd0e4', random),
    ]);
    trees.push(at(x, top + 42 * scale, { scale }, tree));
  }
  return [houses, trees];
}

const clockTower: Art = [
  [
    box(-19, 0, 38, 150, '#fbeed3'),
    box(12, 0, 7, 150, SHADE),
    shape('M-24 1L0-48L24 1z', '#2c8a85'),
  ],
  [
    line('M0-48v-14', DARK, 1.5),
    shape('M0-63l16 4l-16 5z', '#e3305b'),
    box(-22, 30, 44, 4, '#cf5f35'),
  ],
  [
    arch(-8, 26, 9, 19, DARK),
    arch(6, 26, 9, 19, DARK),
    circle(-2, 54, 14, '#b5432f'),
    circle(-2, 54, 11.5, '#fff'),
  ],
  line('M-2 46v8l6 4', DARK, 2),
];

const domedHall: Art = [
  [
    box(-4, -56, 8, 14, '#fff8e8'),
    circle(0, -58, 4.5, '#f7c552'),
    shape('M-40 0a40 45 0 0 1 80 0z', '#2b62b8'),
  ],
  line('M0-45V0M0-45Q-22-30-21 0M0-45Q22-30 21 0', '#9cc4f5', 2),
  [box(-44, 0, 88, 100, '#fff8e8'), box(-47, -2, 94, 6, '#f7c552'), box(36, 4, 8, 96, SHADE)],
  times(5, (index) => arch(index * 16 - 34, 36, 9, 24, DARK)),
];

const lighthouse: Art = [
  shape('M-60 130q8-26 30-22q30-16 56 2q26-2 34 20z', '#5d5372'),
  [
    shape('M-12 0h24l7 112h-38z', '#fff8e8'),
    shape('M-13 18h26l1.3 20h-28.6zM-15.6 58h31.2l1.3 20h-33.8z', '#e03d47'),
  ],
  [
    box(-9, -18, 18, 18, '#ffe066'),
    shape('M-14-18L0-32L14-18z', '#e03d47'),
    box(-17, -2, 34, 5, DARK),
    arch(0, 112, 10, 18, DARK),
  ],
];

const boat = (hull: string, sail: string): Art => [
  [oval(0, 12, 40, 4, '#0b3a5c55'), line('M0 0v-68', DARK, 2), shape('M0-69l-12 3l12 4z', hull)],
  [shape('M3-64Q30-36 33-7H3z', '#fff8e8'), shape('M-3-56Q-24-32-30-7H-3z', sail)],
  [shape('M-38-3h78l-14 15h-54z', hull), line('M-28 2h56', '#fff8e8', 2)],
];

const kite = (left: string, right: string): Art => [
  [line('M0 20q-12 10-2 18t-8 20', DARK, 1), line('M0 20q-12 10-2 18t-8 20', right, 5, '0 11')],
  [shape('M0-20L16-5L0 22L-16-5z', left), shape('M0-20L16-5H-16L0 22z', right)],
];

const seaplane: Art = [
  [
    line('M-24 0h-12', DARK, 1),
    shape('M-36-7q-14 5-26 0t-26 0v14q14-5 26 0t26 0z', '#2c8a85'),
    line('M-43 1h-40', '#fff8e8', 4, '0 8'),
  ],
  [
    shape('M-26-12l8 8L14-7q10 1 10 7t-10 7L-24 2z', '#e03d47'),
    line('M-4-12h20M-4 5h18M-6 15h26', '#f7c552', 4),
    line('M0-12v27M12-12v27M26-8v16', DARK, 1.3),
  ],
];

function quay(random: Random): Art {
  const stall = (colour: string): Art => [
    [
      line('M-17 0v-20M17 0v-20', DARK, 1.5),
      box(-18, -8, 36, 8, '#8a5a3c'),
      line('M-14-9h30', random.pick(WALLS), 5, '0 5.5'),
    ],
    times(5, (index) => box(index * 8 - 20, -29, 8, 11, index % 2 ? '#fff' : colour, 2.5)),
  ];
  return [
    ['#e03d47', '#2b62b8', '#2c8a85', '#f49f45', '#8a4fb0'].map((colour, index) =>
      at(60 + index * 122, 470, {}, stall(colour)),
    ),
    times(16, (index) =>
      at(
        14 + index * 38 + random.int(0, 14),
        470,
        {},
        box(-3, -11, 6, 11, random.pick(SHUTTERS), 2),
        circle(0, -14, 3, '#8a5a3c'),
      ),
    ),
    [
      box(0, 470, 600, 36, '#d9b48a'),
      box(0, 469, 600, 5, '#fbeed3'),
      line('M0 480H600M9 490H600M0 499H600', '#b98f68', 2, '9 12'),
    ],
    times(10, (index) => arch(26 + index * 61, 506, 30, 25, '#473a5c')),
  ];
}

export function town(): string {
  const random = createRandom(11);
  const ripple = (): Art =>
    line(
      `M${random.int(-10, 600)} ${random.int(509, 600)}h${random.int(8, 28)}`,
      `${random.pick(WALLS)}99`,
      2.5,
    );
  const flag = (index: number): Art =>
    at(
      index * 17,
      372 + 30 * Math.sin(((index % 18) / 18) * Math.PI),
      {},
      shape('M-6 0h12l-6 13z', WALLS[(index * 3) % WALLS.length]),
    );
  return picture(
    wash(0, 240, ['#5f8fd6', '#e79bb0', '#ffc98a', '#ffe3a0']),
    at(
      96,
      92,
      {},
      around(16, shape('M-6-40L-22-190H22L6-40z', '#fff3c42b')),
      circle(0, 0, 50, '#fff0b866'),
      circle(0, 0, 37, '#ffe066'),
      circle(0, 0, 28, '#fff3b0'),
    ),
    [
      [36, 40, 0.8],
      [236, 52, 1.1],
      [170, 122, 0.6],
      [372, 28, 0.65],
      [566, 42, 0.9],
    ].map(([x, y, scale]) => at(x, y, { scale }, cloud('#fff4ea', '#f2b5c0'))),
    [
      [150, 22],
      [211, 40],
      [172, 36],
      [300, 80],
      [322, 66],
      [20, 104],
      [505, 18],
      [414, 56],
    ].map(([x, y]) => at(x, y, { turn: random.int(-20, 20) }, bird(DARK))),
    [
      at(402, 66, { turn: -10, scale: 0.85 }, seaplane),
      at(308, 26, { turn: 24, scale: 0.9 }, kite('#2b62b8', '#ffe066')),
      at(166, 62, { turn: -18, scale: 0.8 }, kite('#e03d47', '#2c8a85')),
    ],
    shape('M0 170L40 128L84 158L140 134L200 160L270 96L340 140V260H0z', '#9a7cb8'),
    shape('M0 215Q150 190 280 135T600 62V500H0z', '#5d9c5a'),
    times(15, (index) =>
      at(10 + index * 42, 222 - index * 9.6, { scale: 0.45 + random.float() * 0.25 }, cypress),
    ),
    street(182, 230, 0.72, random),
    at(462, 60, { scale: 0.92 }, clockTower),
    street(226, 70, 0.8, random),
    at(318, 196, {}, domedHall),
    [
      street(266, -20, 0.88, random),
      street(312, -30, 0.96, random),
      street(360, -12, 1.04, random),
      street(414, -36, 1.12, random),
    ],
    [
      line(
        `M${times(37, (index) => `${index * 17} ${372 + 30 * Math.sin(((index % 18) / 18) * Math.PI)}`).join('L')}`,
        DARK,
        1.2,
      ),
      times(36, flag),
    ],
    quay(random),
    wash(506, 600, ['#2aa5b0', '#17608f']),
    times(110, ripple),
    [
      at(62, 574, { scale: 0.95 }, boat('#e03d47', '#f7c552')),
      at(186, 540, { scale: 0.62, mirrored: true }, boat('#f7c552', '#e8595f')),
    ],
    [
      at(296, 582, { scale: 1.05 }, boat('#fbeed3', '#7cc4bd')),
      at(420, 552, { scale: 0.72, mirrored: true }, boat('#38304f', '#f49f45')),
    ],
    at(
      472,
      588,
      {},
      shape('M-8 0l4-18h8l4 18z', '#e03d47'),
      box(-6, -11, 12, 4, '#fff8e8'),
      circle(0, -21, 3.5, '#ffe066'),
    ),
    at(548, 472, {}, lighthouse),
  );
}
