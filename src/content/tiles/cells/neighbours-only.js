// %% doubling
function countSteps(n) {
  let steps = 0;
  for (let i = 0; i < n; i++) {
    let j = 1;
    while (j < n) {
      steps++;
      j = j + 1;
    }
  }
  return steps;
}

for (const n of [32, 64, 128]) {
  const factor = countSteps(n) / countSteps(n / 2);
  print(`n = ${n}: ${countSteps(n)} steps, × ${factor.toFixed(1)}`);
}
