// %% fractions
function form(top, bottom) {
  return top + bottom;
}

const sizes = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const all = sizes.flatMap((top) => sizes.map((bottom) => [top, bottom]));
let [half1, half2] = [0, 0];
for (const [a, b] of all) {
  for (const [c, d] of all) {
    const areEqual = a * d === c * b;
    const formsMatch = form(a, b) === form(c, d);
    if (areEqual && !formsMatch) half1++;
    if (formsMatch && !areEqual) half2++;
  }
}
print('Equal, but with different forms:', half1);
print('Different, but with the same form:', half2);
