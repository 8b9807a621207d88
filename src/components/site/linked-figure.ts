/** Scrolls to the figure that `#<id>=<token>` names, which wakes it up to read the token. */
export function showLinkedFigure(): void {
  const id = /^#([\w-]+)=/.exec(location.hash)?.[1];
  if (id) document.getElementById(id)?.scrollIntoView();
}
