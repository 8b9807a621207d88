import * as v from 'valibot';
import type { FigureHost } from '../figure/host.ts';
import { setKeptByHost } from '../progress/storage-notices.ts';
import { linkToHost, type HostLink } from './host-link.ts';
import { readState } from './read-state.ts';

const VERSION = 1;
/** A dragged slider is one report. */
const PAUSE_MILLISECONDS = 500;

/** A figure is not graded, so its score is always 0. Loading it reports nothing. */
export function hostFigure(id: string): FigureHost {
  let host: HostLink | undefined;
  let opening: string | undefined;
  let shown: string | undefined;
  let known: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function send(): void {
    clearTimeout(timer);
    if (shown === undefined || shown === known) return;
    host?.report(0, { version: VERSION, value: JSON.parse(shown) });
    known = shown;
  }
  addEventListener('pagehide', send);

  return {
    report(state) {
      shown = JSON.stringify(state);
      opening ??= shown;
      known ??= shown;
      clearTimeout(timer);
      timer = setTimeout(send, PAUSE_MILLISECONDS);
    },
    async onState(restore) {
      host = linkToHost(id);
      const state = readState(id, VERSION, (await host.answer).state, v.unknown());
      host.open();
      if (state === undefined) {
        known = opening;
        return send();
      }
      setKeptByHost(true);
      known = shown = JSON.stringify(state);
      restore(state);
    },
  };
}
