import * as v from 'valibot';
import type { Order } from '$lib/dungeons/algorithms/graph-search.ts';
import { labyrinthSchema, type Labyrinth } from '$lib/dungeons/labyrinth.ts';
import type { Schema } from '$lib/schema.ts';

export interface SearchInput {
  readonly labyrinth: Labyrinth;
  readonly order: Order;
}

export const searchInputSchema: Schema<SearchInput> = v.object({
  labyrinth: labyrinthSchema,
  order: v.picklist(['flood', 'dive']),
});
