// %% share
const count = 1000;
const share = 0.5; // Where to ask: 0 is next to low, and 1 is next to high.

function questionsFor(fatal) {
  let [low, high, questions] = [0, count, 0];
  while (high - low > 1) {
    const cut = low + 1 + Math.floor((high - low - 2) * share);
    if (cut < fatal) low = cut;
    else high = cut;
    questions += 1;
  }
  return questions;
}

const asked = Array.from({ length: count }, (_, at) =>
  questionsFor(at + 1),
);
print('Best:', Math.min(...asked), 'Worst:', Math.max(...asked));
print('Average:', asked.reduce((sum, each) => sum + each) / count);
