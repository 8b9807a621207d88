<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Button from '../controls/Button.svelte';
  import { present } from './present.ts';

  interface Props {
    id: string;
    title: string;
    badge?: Snippet;
    /** What a link holds of what is on show. */
    linkState?: () => unknown;
    /** False while what is on show may still be replaced by saved work. */
    ready?: boolean;
    children: Snippet;
  }

  let { id, title, badge, linkState, ready = true, children }: Props = $props();
  let mounted = $state(false);
  const live = $derived(mounted && ready);
  let presenting = $state(false);
  /** A new object for each press, so that each press copies. */
  let sharing: { as: 'link' | 'embed' } | undefined = $state.raw();
  onMount(() => (mounted = true));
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
        {#if linkState}
          <Button
            label="Copy link"
            icon="link"
            iconOnly
            look="quiet"
            onclick={() => (sharing = { as: 'link' })}
          />
        {/if}
        <!-- A teacher's own question has no page to embed. -->
        {#if !id.startsWith('own-')}
          <Button
            label="Copy embed code"
            icon="embed"
            iconOnly
            look="quiet"
            onclick={() => (sharing = { as: 'embed' })}
          />
        {/if}
        <Button
          label={presenting ? 'Leave full screen' : 'Present'}
          icon={presenting ? 'close' : 'present'}
          iconOnly
          look="quiet"
          onclick={() => (presenting = !presenting)}
        />
      </div>
    </div>
    {#if sharing && (linkState || sharing.as === 'embed')}
      {#key sharing}
        {#await import('./ShareBox.svelte') then { default: ShareBox }}
          <ShareBox
            as={sharing.as}
            {id}
            {title}
            {linkState}
            onclose={() => (sharing = undefined)}
          />
        {/await}
      {/key}
    {/if}
    {@render children()}
  </fieldset>
</div>
