<script lang="ts" generics="Value">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import Message from '../controls/Message.svelte';
  import Offer from '../controls/Offer.svelte';
  import { announceDocuments } from '../documents/changes.ts';
  import DocumentBar from '../documents/DocumentBar.svelte';
  import type { Documents } from '../documents/documents.svelte.ts';
  import { undoByKeyboard } from '../documents/undo-keys.ts';
  import { FigureState, type Snapshot } from './figure-state.svelte.ts';
  import { getFigureHost } from './host.ts';
  import { dropTokenFor, type Linkable } from './link.ts';
  import Panel from './Panel.svelte';

  interface Props {
    /** `<chapter>-<the file's name in kebab case>`. Links and embeds depend on it. */
    id: string;
    title: string;
    /** What to notice. */
    caption: string;
    link: Linkable;
    /** Where a game or a sandbox keeps the reader's work. */
    documents?: Documents<Value>;
    /** A sandbox always lists its documents, and has no lesson's example to go back to. */
    sandbox?: boolean;
    children: Snippet;
  }

  let { id, title, caption, link, documents, sandbox = false, children }: Props = $props();
  const shown = new FigureState(() => link);
  const host = getFigureHost();
  let figure: HTMLElement;
  let linked: Snapshot | undefined = $state.raw();
  let isOpen = $state(false);

  const canShare = $derived(link.canShare?.() ?? true);
  const isExample = $derived(shown.shows(shown.example));
  const problem = $derived(
    shown.problem &&
      `${shown.problem} ${isExample ? 'The figure shows its usual example instead.' : 'The figure stays as it was.'}`,
  );

  async function followAddress(): Promise<void> {
    if (await shown.followAddress(id)) linked = shown.snapshot();
  }

  // Once the reader has changed a link's document, a reload must show that and not the link.
  $effect(() => {
    if (!documents || !linked || shown.shows(linked)) return;
    linked = undefined;
    untrack(() => dropTokenFor(id));
  });

  // The cells below a sandbox read it.
  $effect(() => void (sandbox && documents?.current && announceDocuments()));

  onMount(async () => {
    // After a tick, a figure that carries on from a game holds that game.
    await tick();
    const opening = documents ? shown.example : shown.snapshot();
    figure?.addEventListener('cue-reset', () => shown.reset(opening));
    await followAddress();
    isOpen = true;
    // The host's state is the reader's own, so it comes after the address's, and wins.
    host?.onState((state) => shown.restore(() => state, 'link'));
  });
  $effect(() => {
    if (isOpen && canShare) host?.report(link.save());
  });

  async function resetOrUndo(action: () => void): Promise<void> {
    action();
    await tick();
    const next = figure.querySelector<HTMLElement>('.offer .button, figcaption button');
    next?.focus({ preventScroll: true });
    figure.scrollIntoView({ block: 'nearest' });
  }
</script>

<svelte:window onhashchange={followAddress} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (its keys repeat the buttons inside it) -->
<figure {id} class="figure" data-figure bind:this={figure} onkeydown={undoByKeyboard}>
  <Panel {id} {title} linkState={canShare ? () => link.save() : undefined}>
    {#if problem}<Message text={problem} tone="wrong" />{/if}
    {#if documents}<DocumentBar {documents} always={sandbox} />{/if}
    {#if shown.canUndoReset}
      <Offer
        text="The figure was put back to match the text."
        action={{ label: 'Back to mine', run: () => resetOrUndo(() => shown.undoReset()) }}
      />
    {/if}
    {@render children()}
  </Panel>
  <figcaption>
    {caption}
    {#if !sandbox}
      <button
        type="button"
        class="text-button no-print"
        style:visibility={isExample ? 'hidden' : undefined}
        onclick={() => resetOrUndo(() => shown.reset(shown.example))}
      >
        Back to the lesson’s example
      </button>
    {/if}
  </figcaption>
</figure>
