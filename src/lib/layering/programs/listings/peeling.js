export function peelAndLay(target, table) {
  const stack = [...target]; // @start
  const peeled = [];
  while (stack.length > 0) {
    const whole = Math.min(...seenWhole(stack, table)); // @find
    stack.splice(stack.indexOf(whole), 1); // @peel
    peeled.push(whole);
  }
  while (peeled.length > 0) {
    stack.push(peeled.pop()); // @lay
  }
  return stack;
}

// A pattern is whole if it is clear of all those above it.
function seenWhole(stack, table) {
  return stack.filter((pattern, i) => {
    const above = stack.slice(i + 1);
    return above.every((p) => table[pattern].includes(p));
  });
}
