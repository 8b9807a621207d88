// %% dress
const clothes = ['shoes', 'coat', 'socks', 'trousers', 'shirt', 'hat'];
const rules = [
  ['socks', 'shoes'],
  ['trousers', 'shoes'],
  ['shirt', 'coat'],
  ['shirt', 'hat'],
];

const arrows = rules.map((rule) =>
  rule.map((name) => clothes.indexOf(name)),
);
const { order, cycle } = orderOf(clothes.length, arrows);
const names = (order ?? cycle).map((item) => clothes[item]);
print(order ? 'An order:' : 'A cycle:', names.join(' → '));
