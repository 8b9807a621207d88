import type { SVGAttributes } from 'svelte/elements';

export interface Point {
  x: number;
  y: number;
}

export interface DragHandlers {
  start?(at: Point): void;
  move(at: Point): void;
  end?(at: Point): void;
  /** An arrow key: each of the two is -1, 0 or 1. */
  nudge?(dx: number, dy: number): void;
  /** The mark also moves up and down, which a finger does after resting on it for a moment. */
  movesFreely?: boolean;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where a pointer is, in the units of the drawing that holds the event's element. */
export function pointerAt(event: MouseEvent): Point {
  const svg = (event.currentTarget as Element).closest('svg');
  const toDrawing = svg?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
  return { x, y };
}

/** In pixels: less than a browser waits before it scrolls. */
const SWIPE = 6;
const REST_MILLISECONDS = 300;

/** The pointer that is down on a mark. A finger is `unsure` until it shows which way it goes. */
let held: { down: PointerEvent; at: Point; intent: 'unsure' | 'drag' | 'scroll' } | undefined;

function intentOf(
  down: PointerEvent,
  now: PointerEvent,
  movesFreely: boolean,
): 'unsure' | 'drag' | 'scroll' {
  const across = Math.abs(now.clientX - down.clientX);
  const along = Math.abs(now.clientY - down.clientY);
  if (movesFreely && now.timeStamp - down.timeStamp > REST_MILLISECONDS) return 'drag';
  if (Math.max(across, along) < SWIPE) return 'unsure';
  return across > along ? 'drag' : 'scroll';
}

/** Spread on an SVG mark. A finger drags it by setting off sideways; up or down, the page scrolls. */
export function draggable(handlers: DragHandlers): SVGAttributes<SVGElement> {
  const { start, move, end, nudge, movesFreely = false } = handlers;
  const isHeld = (event: PointerEvent): boolean =>
    (event.currentTarget as Element).hasPointerCapture(event.pointerId) &&
    event.pointerId === held?.down.pointerId;
  return {
    'data-draggable': '',
    onpointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      const intent = event.pointerType === 'mouse' ? 'drag' : 'unsure';
      held = { down: event, at: pointerAt(event), intent };
      if (intent === 'drag') start?.(held.at);
    },
    onpointermove(event) {
      if (!held || !isHeld(event)) return;
      if (held.intent === 'unsure') {
        held.intent = intentOf(held.down, event, movesFreely);
        if (held.intent === 'drag') start?.(held.at);
      }
      if (held.intent === 'drag') move(pointerAt(event));
    },
    onpointerup(event) {
      if (!held || !isHeld(event)) return;
      const { at, intent } = held;
      held = undefined;
      if (intent === 'unsure') start?.(at);
      if (intent !== 'scroll') end?.(pointerAt(event));
    },
    onkeydown(event) {
      const arrow = ARROWS[event.key];
      if (!arrow || !nudge) return;
      event.preventDefault();
      nudge(...arrow);
    },
  };
}

/** `touch-action` cannot change once a finger is down, so the drawing stops the scroll itself. */
export function holdStillWhileDragging(svg: SVGSVGElement): () => void {
  const hold = (event: TouchEvent): void => {
    const isOnMark = (event.target as Element).closest('[data-draggable]');
    if (isOnMark && held?.intent === 'drag' && event.cancelable) event.preventDefault();
  };
  svg.addEventListener('touchmove', hold, { passive: false });
  return () => svg.removeEventListener('touchmove', hold);
}
