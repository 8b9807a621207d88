/** One measurement, with what it is compared against in the same run. */
export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly baseline: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export type Suite = () => Row[] | Promise<Row[]>;
