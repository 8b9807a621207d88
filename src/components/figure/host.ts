import { getContext, setContext } from 'svelte';

/** What a figure puts in a link, as plain JSON. `restore` throws `InputError` for bad data. */
export interface Linkable {
  save(): unknown;
  restore(state: unknown): void | Promise<void>;
  /** True if the figure saves its own work, which a reload must then not replace with the link's. */
  keepsWork?: boolean;
}

/** A bare page that keeps its figure's state somewhere else. */
export interface FigureHost {
  report(state: unknown): void;
  onState(restore: (state: unknown) => void): void;
}

const KEY = 'figure-host';

export const setFigureHost = (host: FigureHost): FigureHost => setContext(KEY, host);
export const getFigureHost = (): FigureHost | undefined => getContext(KEY);

/** The part of the address that is meant for this figure: `#<id>=<token>`. */
export function tokenFor(id: string): string | undefined {
  return location.hash.startsWith(`#${id}=`) ? location.hash.slice(id.length + 2) : undefined;
}
