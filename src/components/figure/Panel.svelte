<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Button from '../controls/Button.svelte';
  import Later from './Later.svelte';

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
  let present: typeof import('./present.ts').present | undefined = $state();
  let shared: { as: 'Link' | 'Embed code'; fragment: string } | undefined = $state.raw();
  const presenting = $derived(present !== undefined);
  onMount(() => (mounted = true));

  async function share(as: 'Link' | 'Embed code'): Promise<void> {
    shared = { as, fragment: (await fragment?.()) ?? '' };
  }

  async function togglePresenting(): Promise<void> {
    present = present ? undefined : (await import('./present.ts')).present;
  }
</script>

<div
  class={['panel', { presenting }]}
  data-live={live || undefined}
  {@attach (frame) => present?.(frame, () => (present = undefined))}
>
  <!-- Disabled until the script arrives, or the first click would be lost. -->
  <fieldset disabled={!live} aria-label={title}>
    <div class="panel-head">
      {@render badge?.()}
      <strong>{title}</strong>
      <div class="panel-tools">
        {#if fragment}
          <Button
            label="Copy link"
            icon="link"
            iconOnly
            look="quiet"
            onclick={() => share('Link')}
          />
        {/if}
        <Button
          label="Copy embed code"
          icon="embed"
          iconOnly
          look="quiet"
          onclick={() => share('Embed code')}
        />
        <Button
          label={presenting ? 'Leave full screen' : 'Present'}
          icon={presenting ? 'close' : 'present'}
          iconOnly
          look="quiet"
          onclick={togglePresenting}
        />
      </div>
    </div>
    {#if shared}
      <Later
        load={() => import('./ShareBox.svelte')}
        props={{ ...shared, id, title, onclose: () => (shared = undefined) }}
      />
    {/if}
    {@render children()}
  </fieldset>
</div>
