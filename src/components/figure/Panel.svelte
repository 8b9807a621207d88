<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { siteAddress } from '../browser/address.ts';
  import Button from '../controls/Button.svelte';
  import CopyBox from '../controls/CopyBox.svelte';
  import { present } from './present.ts';

  interface Props {
    id: string;
    title: string;
    badge?: Snippet;
    /** The end of an address that restores what is on show. */
    fragment?: () => Promise<string>;
    /** False while what is on show may still be replaced by saved work. */
    ready?: boolean;
    children: Snippet;
  }

  let { id, title, badge, fragment, ready = true, children }: Props = $props();
  let mounted = $state(false);
  const live = $derived(mounted && ready);
  let presenting = $state(false);
  let shared: { label: string; text: string } | undefined = $state.raw();
  onMount(() => (mounted = true));

  async function shareLink(): Promise<void> {
    shared = { label: 'Link', text: location.href.split('#')[0] + (await fragment?.()) };
  }

  async function shareEmbed(): Promise<void> {
    const frame = Object.assign(document.createElement('iframe'), {
      src: siteAddress(`/embed/${id}/`) + ((await fragment?.()) ?? ''),
      title,
      width: '100%',
      height: '720',
      allow: 'fullscreen',
    });
    shared = { label: 'Embed code', text: frame.outerHTML };
  }
</script>

<div
  class={['panel', { presenting }]}
  data-live={live || undefined}
  {@attach presenting && ((frame) => present(frame, () => (presenting = false)))}
>
  <!-- Disabled until the script arrives, or the first click would be lost. -->
  <fieldset disabled={!live} aria-label={title}>
    <div class="panel-head">
      {@render badge?.()}
      <strong>{title}</strong>
      <div class="panel-tools">
        {#if fragment}
          <Button label="Copy link" icon="link" iconOnly look="quiet" onclick={shareLink} />
        {/if}
        <Button label="Copy embed code" icon="embed" iconOnly look="quiet" onclick={shareEmbed} />
        <Button
          label={presenting ? 'Leave full screen' : 'Present'}
          icon={presenting ? 'close' : 'present'}
          iconOnly
          look="quiet"
          onclick={() => (presenting = !presenting)}
        />
      </div>
    </div>
    {#if shared}
      <div class="panel-share">
        <CopyBox {...shared} immediately />
        <Button
          label="Close"
          icon="close"
          iconOnly
          look="quiet"
          onclick={() => (shared = undefined)}
        />
      </div>
    {/if}
    {@render children()}
  </fieldset>
</div>
