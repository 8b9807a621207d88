// %% margin
const house = exampleDungeon('house');
const walks = 25;

const shares = [];
for (let sample = 0; sample < 200; sample++) {
  const { solved } = walkMany(house, walks, { randomStart: true });
  shares.push((100 * solved) / walks);
}
print('Margin:', 100 / Math.sqrt(walks), 'points');
histogram(shares, { xTitle: 'Per cent solved', yTitle: 'Samples' });
