// %% cards
const size = 10; // an even number

function shuffle(cards) {
  const half = cards.length / 2;
  return cards
    .slice(0, half)
    .flatMap((card, at) => [card, cards[half + at]]);
}

const start = Array.from({ length: size }, (_, card) => card);
let cards = start;
let shuffles = 0;
do {
  cards = shuffle(cards);
  print(`${++shuffles}:`, cards.slice(0, 10).join(' '));
} while (String(cards) !== String(start));
