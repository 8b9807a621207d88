// %% more-segments
const sizes = [5, 10, 20, 40, 80];

const points = sizes.map((size) => {
  const { cuts } = fewestCuts(randomLevel(size));
  return [size, cuts.length];
});
lineChart(points, { xTitle: 'Segments', yTitle: 'Cuts' });
