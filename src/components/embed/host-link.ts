import { askForState, reportScoreAndState, type HostState } from './splice.ts';

/** A host that takes reports may never answer a question. */
const PATIENCE_MILLISECONDS = 20_000;

export interface HostLink {
  /** Never settles if the host does not speak SPLICE. */
  readonly answer: Promise<HostState>;
  /** Call it once the answer has been taken in. A report that was held back is then out of date. */
  open(): void;
  report(score: number, state: unknown): void;
}

/** Holds reports back until the host has said what it has, which they might otherwise replace. */
export function linkToHost(id: string): HostLink {
  let isOpen = false;
  let held: (() => void) | undefined;
  setTimeout(() => {
    isOpen = true;
    held?.();
  }, PATIENCE_MILLISECONDS);

  return {
    answer: askForState(id),
    open() {
      isOpen = true;
      held = undefined;
    },
    report(score, state) {
      const send = (): void => reportScoreAndState(id, score, state);
      // A full score cannot be lower than the host's.
      held = isOpen || score === 1 ? void send() : send;
    },
  };
}
