<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import { explain } from '$lib/input-error.ts';
  import Message from '../controls/Message.svelte';
  import { getFigureHost, tokenFor, type Linkable } from './host.ts';
  import Panel from './Panel.svelte';

  interface Props {
    /** `<chapter>-<the file's name in kebab case>`. Links and embeds depend on it. */
    id: string;
    title: string;
    /** What to notice. */
    caption: string;
    link?: Linkable;
    children: Snippet;
  }

  let { id, title, caption, link, children }: Props = $props();
  let linkProblem: string | undefined = $state();
  let figure: HTMLElement | undefined;
  const host = getFigureHost();

  async function restore(read: () => unknown): Promise<void> {
    try {
      await link?.restore(await read());
      linkProblem = undefined;
    } catch (error) {
      linkProblem = `${explain(error)} The figure shows its usual example instead.`;
    }
  }

  async function followAddress(): Promise<void> {
    const token = tokenFor(id);
    if (token === undefined) return;
    await restore(async () => (await import('$lib/token.ts')).unpackToken(token, 'This link'));
    if (link?.keepsWork && !linkProblem) history.replaceState(history.state, '', `#${id}`);
  }

  async function fragment(): Promise<string> {
    return `#${id}=${(await import('$lib/token.ts')).packToken(link?.save())}`;
  }

  // The host's state is the reader's own, so it comes after the address's, and wins.
  let hasRead = $state(false);
  onMount(async () => {
    // After a tick, a figure that carries on from a game holds that game.
    await tick();
    const opening = JSON.stringify(link?.save());
    figure?.addEventListener('cue-reset', () => restore(() => JSON.parse(opening)));
    await followAddress();
    hasRead = true;
    host?.onState((state) => restore(() => state));
  });
  $effect(() => {
    if (link && hasRead) host?.report(link.save());
  });
</script>

<svelte:window onhashchange={followAddress} />

<figure {id} class="figure" data-figure bind:this={figure}>
  <Panel {id} {title} fragment={link && fragment}>
    {#if linkProblem}<Message text={linkProblem} tone="wrong" />{/if}
    {@render children()}
  </Panel>
  <figcaption>{caption}</figcaption>
</figure>
