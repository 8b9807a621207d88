/** The worst first. */
const WORDS = {
  offline: 'There is no connection. This page will carry on by itself when it is back.',
  missing: 'Part of this page has not arrived. If the course was updated, it needs a reload.',
  slow: 'Still loading…',
  newer: 'The course has been updated. This page goes on working as it is.',
};

type Trouble = keyof typeof WORDS;

// The style sheet may be what is missing.
const STYLE = `position: fixed; inset: auto 0.5rem calc(0.5rem + var(--bar-height, 0rem));
 z-index: 99; display: flex; gap: 0.5rem;
align-items: center; width: fit-content; margin: auto; padding: 0.3rem 0 0.3rem 0.9rem; border: 1px solid var(--current);
border-radius: var(--radius); background: var(--current-wash, Canvas); font: 0.9rem/1.3 var(--font-ui)`;

const troubles = new Map<object, Trouble>();
let notice: HTMLElement | undefined;
let shown: Trouble | undefined;

function button(text: string, label: string, onclick: () => void): HTMLElement {
  const made = Object.assign(document.createElement('button'), { textContent: text, onclick });
  made.className = 'button quiet';
  made.style.flex = 'none';
  made.setAttribute('aria-label', label);
  return made;
}

/** A dialog or a full screen covers everything else. */
const topLayer = (): Element =>
  document.querySelector('dialog[open]') ??
  document.fullscreenElement ??
  document.body ??
  document.documentElement;

function show(trouble: Trouble): HTMLElement {
  const box = Object.assign(document.createElement('div'), {
    id: 'loading',
    className: 'no-print',
  });
  box.setAttribute('role', 'alert');
  box.style.cssText = STYLE;
  box.append(Object.assign(document.createElement('span'), { textContent: WORDS[trouble] }));
  if (trouble === 'missing' || trouble === 'newer')
    box.append(button('Reload', 'Reload', () => location.reload()));
  box.append(button('×', 'Dismiss', () => box.remove()));
  return topLayer().appendChild(box);
}

/**
 * Says what holds a job up, or that nothing does any more. A first guess does not replace what is
 * known. A notice that was dismissed comes back for the next job.
 */
export function report(job: object, trouble?: Trouble, isSure = false): void {
  const isNew = trouble && !troubles.has(job);
  if (!trouble) troubles.delete(job);
  else if (isNew || isSure) troubles.set(job, trouble);
  if (trouble === 'offline' || trouble === 'missing') dispatchEvent(new Event('solvable:held-up'));
  const all = [...troubles.values()];
  const worst = (Object.keys(WORDS) as Trouble[]).find((each) => all.includes(each));
  const isSeen = notice?.isConnected && notice.parentNode === topLayer();
  if (worst === shown && (isSeen || !isNew)) return;
  notice?.remove();
  shown = worst;
  notice = worst && show(worst);
}
