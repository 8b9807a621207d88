// %% tidy
const table = patternTable();
function tidy(sequence) {
  return layerOnTop(sequence, table).flat();
}

const a = [2, 1, 3, 6, 5];
const b = [1, 2, 3, 5, 6];
print('a tidies to', tidy(a));
print('b tidies to', tidy(b));
print('Really the same stack?', sameStack(a, b, table));
