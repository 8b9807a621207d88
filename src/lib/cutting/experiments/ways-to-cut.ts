/** How many sets of cuts a program would go through if it tried everything. */
export function waysToCut(points: number, cuts: number): number {
  let ways = 1;
  for (let made = 0; made < cuts; made++) ways = (ways * (points - made)) / (made + 1);
  return ways;
}
