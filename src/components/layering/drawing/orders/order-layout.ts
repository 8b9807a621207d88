import { mean } from 'd3-array';
import type { OrderGraph } from '$lib/layering/algorithms/orders.ts';

/** One row for each distance from the start. An order sits near those it is reached from. */
export function rowsOf({ distances, links }: OrderGraph): number[][] {
  const rows: number[][] = [];
  for (const [order, distance] of distances.entries()) (rows[distance] ??= []).push(order);
  const across = [0];
  for (const row of rows.slice(1)) {
    for (const order of row) {
      const parents = links.filter(([, to]) => to === order);
      across[order] = mean(parents, ([from]) => across[from]) ?? 0;
    }
    row.sort((a, b) => across[a] - across[b]);
    for (const [slot, order] of row.entries()) across[order] = slot - (row.length - 1) / 2;
  }
  return rows;
}
