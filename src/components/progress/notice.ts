const dismissed = new Set<string>();
/** The page's own copy may have been translated. */
let shown = '';

interface NoticeOptions {
  /** A notice that was dismissed comes back only for another cause. */
  readonly cause?: string;
  /** Shows the button that saves the work to a file. */
  readonly onsave?: () => void;
  readonly ondismiss?: () => void;
}

/** One line at the foot of the window. */
export function showNotice(
  text: string,
  { cause = text, onsave, ondismiss }: NoticeOptions = {},
): void {
  const notice = document.querySelector<HTMLElement>('#notice');
  const words = notice?.querySelector('span');
  const [save, close] = notice?.querySelectorAll('button') ?? [];
  if (!notice || !words || dismissed.has(cause)) return;
  notice.hidden = false;
  if (shown !== text) words.textContent = shown = text;
  save.hidden = !onsave;
  save.onclick = onsave ?? null;
  close.onclick = () => {
    notice.hidden = true;
    dismissed.add(cause);
    ondismiss?.();
  };
}

/** Takes a notice away, if it is the one on show. */
export function hideNotice(text: string): void {
  const notice = document.querySelector<HTMLElement>('#notice');
  if (notice && shown === text) notice.hidden = true;
}
