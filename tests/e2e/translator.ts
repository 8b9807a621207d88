/**
 * Runs in the page, and does what Chrome's translator does: it swaps each text node for a `<font>`,
 * and goes on doing so as the page changes. Its language is CAPITALS, and it moves a sentence's
 * last marked phrase to the front if `reorders`.
 */
export function translate(reorders = false) {
  const SKIPPED = 'font, script, style, [translate=no]';
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const parents = new Set();
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest(SKIPPED)) continue;
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      parents.add(text.parentElement);
      text.before(outer);
      text.remove();
    }
    for (const parent of reorders ? parents : []) {
      const last = [...parent.querySelectorAll(':scope > :is(b, em)')].at(-1);
      if (last) parent.prepend(last);
    }
  }
  pass();
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => setTimeout(pass)).observe(document.body, changes);
}
