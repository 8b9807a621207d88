import { checked, type Schema } from '../../schema.ts';
import { shorten } from '../output-text.ts';
import type { DrawingOutput } from '../outputs.ts';

const LONGEST_TEXT = 5000;

export interface Drawing<Data> {
  of(data: Data): DrawingOutput;
  /** For its component, since the data may come from anyone's file. */
  read(data: unknown): Data;
}

/** The name `cutting/level` stands for `components/cutting/notebook/LevelDrawing.svelte`. */
export function defineDrawing<Data>(
  name: string,
  schema: Schema<Data>,
  describe: (data: Data) => string,
): Drawing<Data> {
  return {
    of: (data) => ({
      type: 'drawing',
      drawing: name,
      data,
      text: shorten(describe(data), LONGEST_TEXT),
    }),
    read: (data) => checked(schema, data, 'This drawing'),
  };
}
