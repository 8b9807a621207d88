// %% rule
const table = patternTable(12);

function layersOf(sequence, reach) {
  const layers = [];
  for (const pattern of sequence) {
    const isClear = (other) => table[pattern].includes(other);
    const lowest = Math.max(0, layers.length - reach);
    let level = layers.length;
    while (level > lowest && layers[level - 1].every(isClear)) level--;
    (layers[level] ??= []).push(pattern);
  }
  return layers.map((layer) => layer.sort((a, b) => a - b));
}

drawLayers(layersOf([1, 1, 1, 2], slider('Reach', 1, 3, 1)));

// %% count
function stacksOf(length) {
  const patterns = [0, 1, 2, 3, 4, 5, 6];
  let sequences = [[]];
  for (let place = 0; place < length; place++) {
    sequences = sequences.flatMap((s) => patterns.map((p) => [...s, p]));
  }
  const stacks = {};
  for (const sequence of sequences) {
    const form = JSON.stringify(layersOf(sequence, Infinity));
    (stacks[form] ??= []).push(sequence);
  }
  return Object.values(stacks).filter((stack) => stack.length > 1);
}

function rejected(stack, reach) {
  const forms = stack.map((s) => String(layersOf(s, reach).flat()));
  return forms.flatMap((a) => forms.filter((b) => a !== b)).length;
}

const sum = (list, count) => list.reduce((all, x) => all + count(x), 0);

const rows = [2, 3, 4].map((length) => {
  const stacks = stacksOf(length);
  return {
    length,
    pairs: sum(stacks, (stack) => stack.length * (stack.length - 1)),
    'wrong, reach 1': sum(stacks, (stack) => rejected(stack, 1)),
    'wrong, reach 2': sum(stacks, (stack) => rejected(stack, 2)),
  };
});
showTable(rows);

// %% break
const reach = choice('Reach', [1, 2, 3], 2);

function judge(a, b) {
  const form = (s) => String(layersOf(s, reach).flat());
  return form(a) === form(b);
}

const found = breakMyRule(judge, 'same-stack');
