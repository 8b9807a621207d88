// %% letters
const words = 'stop pots spoon snoop post tops soon onto'.split(' ');

function label(word) {
  return word.length;
}

const groups = {};
for (const word of words) {
  (groups[label(word)] ??= []).push(word);
}
for (const group of Object.values(groups)) print(group.join(', '));
