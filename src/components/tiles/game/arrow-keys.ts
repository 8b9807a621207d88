const DIRECTIONS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Arrow keys move the focus to the tile next door, which is quicker than Tab on a full board. */
export function arrowKeys(board: SVGElement): () => void {
  function move(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { x, y, width, height } = (event.target as SVGGraphicsElement).getBBox();
    const beyond = {
      x: x + width / 2 + direction[0] * (width / 2 + 0.05),
      y: y + height / 2 + direction[1] * (height / 2 + 0.05),
    };
    [...board.querySelectorAll<SVGGraphicsElement>('[role=button]')]
      .find((tile) => {
        const box = tile.getBBox();
        const [across, down] = [beyond.x - box.x, beyond.y - box.y];
        return across >= 0 && across <= box.width && down >= 0 && down <= box.height;
      })
      ?.focus();
  }
  board.addEventListener('keydown', move);
  return () => board.removeEventListener('keydown', move);
}
