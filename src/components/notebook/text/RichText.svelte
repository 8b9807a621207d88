<script lang="ts">
  import type { Fields } from '$lib/notebook/ipynb/format.ts';
  import { renderMarkdown, renderPlain } from './render-markdown.ts';
  import { decodeSafely, safeHtml } from './safe-html.ts';

  interface Props {
    source: string;
    as?: 'markdown' | 'html' | 'plain';
    attachments?: Fields;
  }

  let { source, as = 'markdown', attachments }: Props = $props();
  const text = $derived(source);
  const pictures = $derived(attachments);

  function fill(box: HTMLElement): void {
    const render = { markdown: renderMarkdown, html: safeHtml, plain: renderPlain }[as];
    box.replaceChildren(render(text, pictures));
  }

  const slug = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

  /** A notebook's headings get no ids, so a link to one finds it by its words. */
  function followToHeading(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href?.startsWith('#') || href.startsWith('#example=')) return;
    event.preventDefault();
    [...document.querySelectorAll('.rich-text :is(h2, h3, h4, h5, h6)')]
      .find(({ textContent }) => slug(textContent) === slug(decodeSafely(href)))
      ?.scrollIntoView();
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (only its links act) -->
<div class="rich-text" onclick={followToHeading} {@attach fill}></div>

<style>
  .rich-text {
    /* Nothing inside can be drawn over the rest of the page. */
    contain: paint;
    overflow-x: auto;
    font: 1.09rem/1.68 var(--font-text);
  }
  .rich-text :global {
    :is(p, ul, ol, blockquote, pre, table, dl, details) {
      margin-block: 0.8em;
    }
    :is(h2, h3, h4, h5, h6) {
      margin-block: 1.1em 0.4em;
      font-family: var(--font-display);
      font-size: 1.1rem;
      line-height: 1.25;
      scroll-margin-top: 4rem;
    }
    h2 {
      font-size: 1.9rem;
    }
    h3 {
      font-size: 1.45rem;
    }
    > :first-child {
      margin-top: 0;
    }
    > :is(h3, h4):first-child {
      margin-top: 0.6rem;
    }
    > :last-child {
      margin-bottom: 0;
    }
    :is(code, pre) {
      padding: 0.1em 0.3em;
      border-radius: 0.3rem;
      background: var(--well);
    }
    pre {
      padding: 0.6rem 0.8rem;
      line-height: 1.5;
      white-space: pre-wrap;
    }
    pre code {
      padding: 0;
      font-size: inherit;
    }
    blockquote {
      margin-inline: 0;
      padding-left: 1rem;
      border-left: 3px solid var(--line);
      color: var(--ink-soft);
    }
    hr {
      border: 0;
      border-top: 1px solid var(--line);
    }
    img {
      max-width: 100%;
      background: white;
    }
    [align='right'] {
      text-align: right;
    }
    [align='center'] {
      text-align: center;
    }
    .katex {
      font-size: 1.12em;
    }
    .not-typeset {
      text-decoration: underline wavy var(--rejected);
    }
  }
  @media (width < 40rem) {
    .rich-text {
      font-size: 1.02rem;
      line-height: 1.62;
    }
    .rich-text :global(h2) {
      font-size: 1.55rem;
    }
    .rich-text :global(h3) {
      font-size: 1.25rem;
    }
  }
</style>
