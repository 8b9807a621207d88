import { unfold } from './folds.ts';

/**
 * Scrolls to what a browser does not find by itself: something inside a fold, or the figure that
 * `#<id>=<token>` names, which then wakes up and reads the token.
 */
export function showLinkedFigure(): void {
  const [id, token] = location.hash.slice(1).split('=');
  const target = document.getElementById(id);
  if (!target || (token === undefined && !target.closest('.fold'))) return;
  unfold(target);
  target.scrollIntoView();
}
