// What a chapter tells the shared inference about its input. See docs/following.md.
import type { Value } from '../format.ts';
import type { Path } from '../input-paths.ts';
import type { Heap } from '../values.ts';

/** Something in a drawing that a variable can point at: segment 2, position 14, the room "hall". */
export interface Spot {
  readonly sort: string;
  readonly id: number | string;
}

export interface Context {
  readonly heap: Heap;
  readonly inputPaths: ReadonlyMap<number, Path>;
}

/** One thing that a bare number can stand for. Its spots have the scale's own name as their sort. */
export interface Scale {
  /** For the legend, as in "position" and "positions". */
  readonly words: readonly [one: string, many: string];
  holds(number: number): boolean;
  /** True of numbers that would hardly turn up by chance, such as the ends of the segments. */
  suggests?(number: number): boolean;
  /** True of a number that the drawing shows anyway. A variable that keeps to those starts hidden. */
  isObvious?(number: number): boolean;
  /** A list of these is a fact about each of some other things, as heights are about patterns. */
  readonly describesOthers?: boolean;
}

export interface World<Part> {
  /** The thing that this value is, by identity or by value. Never called with a bare number. */
  recognise(value: Value, context: Context): Spot | undefined;
  /** For the legend: the words for each sort that `recognise` gives. */
  readonly things: Readonly<Record<string, readonly [one: string, many: string]>>;
  readonly scales: Readonly<Record<string, Scale>>;
  /**
   * The numbers whose scale is known, each as a term and a scale's name. A term is `.field`,
   * `argument0` or `answer`, and then ` item` or ` index` for each step inside it.
   */
  readonly known: Readonly<Record<string, string>>;
  /** The parts of a value that has an answer's shape, as plain JSON. An empty list has none. */
  readAnswer(value: Value, context: Context): Part[] | undefined;
  /** False for a shape that is only followed if the program does return it. */
  isUsualAnswer?(parts: readonly Part[]): boolean;
  /** For the legend: "swaps". */
  readonly answerWord: string;
  /** The scale of a variable that holds one of the answer's own lists. */
  readonly answerItems?: string;
  /** A list that only ever holds just these, in this order, says nothing. It starts hidden. */
  readonly everything?: readonly Spot['id'][];
  /** A list that begins as these numbers, and then changes, is the board as it stands. */
  readonly board?: readonly number[];
  nameOf(spot: Spot): string;
  describeAnswer(parts: readonly Part[]): string;
}
