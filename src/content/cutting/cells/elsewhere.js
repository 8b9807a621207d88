// %% coins
const coins = [5, 2, 1]; // largest first, and always with a 1

for (let amount = 1; amount <= 10; amount++) {
  const paid = [];
  let left = amount;
  for (const coin of coins) {
    while (coin <= left) {
      paid.push(coin);
      left -= coin;
    }
  }
  print(amount, '=', paid.join(' + '));
}
