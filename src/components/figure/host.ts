import { getContext, setContext } from 'svelte';

/** A bare page that keeps its figure's state somewhere else. */
export interface FigureHost {
  report(state: unknown): void;
  onState(restore: (state: unknown) => void): void;
}

const KEY = 'figure-host';

export const setFigureHost = (host: FigureHost): FigureHost => setContext(KEY, host);
export const getFigureHost = (): FigureHost | undefined => getContext(KEY);
