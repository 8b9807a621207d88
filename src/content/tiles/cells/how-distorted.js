// %% wall
const band = 60;

const worst = [];
for (let board = 0; board < 200; board++) {
  const tiles = splitPicture({ tiles: 24, band });
  const ratio = ({ width: w, height: h }) => Math.max(w / h, h / w);
  worst.push(Math.max(...tiles.map(ratio)));
}
print('Worst of all:', Math.max(...worst).toFixed(2));
histogram(worst, { xTitle: 'Worst ratio', yTitle: 'Boards' });
