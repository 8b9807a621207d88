<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Button from '../controls/Button.svelte';
  import { present } from './present.ts';
  import ShareBox from './ShareBox.svelte';

  interface Props {
    id: string;
    title: string;
    badge?: Snippet;
    /** The end of an address that restores what is on show. */
    fragment?: () => string;
    /** False while what is on show may still be replaced by saved work. */
    ready?: boolean;
    children: Snippet;
  }

  let { id, title, badge, fragment, ready = true, children }: Props = $props();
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
        {#if fragment}
          <Button
            label="Copy link"
            icon="link"
            iconOnly
            look="quiet"
            onclick={() => (sharing = { as: 'link' })}
          />
        {/if}
        <Button
          label="Copy embed code"
          icon="embed"
          iconOnly
          look="quiet"
          onclick={() => (sharing = { as: 'embed' })}
        />
        <Button
          label={presenting ? 'Leave full screen' : 'Present'}
          icon={presenting ? 'close' : 'present'}
          iconOnly
          look="quiet"
          onclick={() => (presenting = !presenting)}
        />
      </div>
    </div>
    {#if sharing && (fragment || sharing.as === 'embed')}
      {#key sharing}
        <ShareBox
          as={sharing.as}
          {id}
          {title}
          fragment={fragment?.() ?? ''}
          onclose={() => (sharing = undefined)}
        />
      {/key}
    {/if}
    {@render children()}
  </fieldset>
</div>
