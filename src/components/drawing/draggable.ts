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

/** Spread on an SVG mark. A touch on it drags; a touch anywhere else still scrolls the page. */
export function draggable({ start, move, end, nudge }: DragHandlers): SVGAttributes<SVGElement> {
  const isHeld = (event: PointerEvent): boolean =>
    (event.currentTarget as Element).hasPointerCapture(event.pointerId);
  return {
    'data-draggable': '',
    onpointerdown(event) {
      if (event.button !== 0) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      start?.(pointerAt(event));
    },
    onpointermove: (event) => isHeld(event) && move(pointerAt(event)),
    onpointerup: (event) => isHeld(event) && end?.(pointerAt(event)),
    onkeydown(event) {
      const arrow = ARROWS[event.key];
      if (!arrow || !nudge) return;
      event.preventDefault();
      nudge(...arrow);
    },
  };
}

/** Browsers ignore `touch-action` on marks inside an SVG, so the drawing stops the scroll itself. */
export function holdStillWhileDragging(svg: SVGSVGElement): () => void {
  const hold = (event: TouchEvent): void => {
    if ((event.target as Element).closest('[data-draggable]')) event.preventDefault();
  };
  svg.addEventListener('touchmove', hold, { passive: false });
  return () => svg.removeEventListener('touchmove', hold);
}
