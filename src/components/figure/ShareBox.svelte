<script lang="ts">
  import { siteAddress } from '../browser/address.ts';
  import Button from '../controls/Button.svelte';
  import CopyBox from '../controls/CopyBox.svelte';
  import AskLink from './AskLink.svelte';
  import { fragmentFor } from './fragment.ts';

  interface Props {
    as: 'link' | 'embed';
    id: string;
    title: string;
    /** Follows the figure, so the box never holds a link to an older state. */
    linkState?: () => unknown;
    onclose: () => void;
  }

  let { as, id, title, linkState, onclose }: Props = $props();
  const fragment = $derived(linkState ? fragmentFor(id, linkState()) : '');

  function embedCode(): string {
    const src = siteAddress(`/embed/${id}/`) + fragment;
    const attributes = { src, title, width: '100%', height: '720', allow: 'fullscreen' };
    return Object.assign(document.createElement('iframe'), attributes).outerHTML;
  }
</script>

<div class="panel-share">
  <CopyBox
    label={as === 'link' ? 'Link' : 'Embed code'}
    text={as === 'link' ? location.href.split('#')[0] + fragment : embedCode()}
    immediately
  />
  <Button label="Close" icon="close" iconOnly look="quiet" onclick={onclose} />
</div>
{#if fragment}<AskLink {id} {fragment} />{/if}
