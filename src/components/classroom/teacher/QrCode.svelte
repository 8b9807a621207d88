<script lang="ts">
  import {
    crispWidth,
    MAX_QR_BYTES,
    qrCodeOf,
    type QrCode,
  } from '$lib/classroom/setting/qr-code.ts';
  import { formatNumber } from '$lib/words.ts';
  import { download } from '../../browser/files.ts';
  import Button from '../../controls/Button.svelte';
  import Message from '../../controls/Message.svelte';
  import FullScreen from '../FullScreen.svelte';
  import QrPicture from '../QrPicture.svelte';

  let { link, title, fileName }: { link: string; title: string; fileName: string } = $props();
  const USUAL_WIDTH = 272;
  const LEAST_SQUARE = 4;
  const SAVED_SQUARE = 12;
  /** A side of version 20, with its margin. */
  const FINE = 105;
  const code = $derived(qrCodeOf(link));
  let room = $state(USUAL_WIDTH);
  let screen = $state({ width: 0, height: 0 });
  let isLarge = $state(false);

  function save({ size, path }: QrCode): void {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = size * SAVED_SQUARE;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.scale(SAVED_SQUARE, SAVED_SQUARE);
    context.fillStyle = 'white';
    context.fillRect(0, 0, size, size);
    context.fillStyle = 'black';
    context.fill(new Path2D(path));
    canvas.toBlob((picture) => picture && download(fileName, picture, 'image/png'));
  }
</script>

{#snippet drawing(shown: QrCode, width: number)}
  <QrPicture code={shown} width={crispWidth(shown, width, devicePixelRatio)} />
{/snippet}

{#if code}
  <div class="row end" bind:clientWidth={room}>
    {@render drawing(code, Math.min(room, Math.max(USUAL_WIDTH, code.size * LEAST_SQUARE)))}
    <div class="row">
      <Button
        label="Fill the screen"
        look="quiet"
        icon="present"
        onclick={() => (isLarge = true)}
      />
      <Button label="Save the picture" look="quiet" icon="save" onclick={() => save(code)} />
    </div>
  </div>
  {#if code.size > FINE}
    <small>
      This link is long, so its code is fine-grained. Fill the screen with it and have students come
      close, or print it a page wide. Sending the link itself is easier.
    </small>
  {/if}
  {#if isLarge}<FullScreen label="QR code for {title}" onclose={() => (isLarge = false)}>
      <div class="screen">
        <header>
          <h2 dir="auto">{title}</h2>
          <Button label="Close" icon="close" onclick={() => (isLarge = false)} />
        </header>
        <div class="room" bind:clientWidth={screen.width} bind:clientHeight={screen.height}>
          {@render drawing(code, Math.min(screen.width, screen.height))}
        </div>
      </div>
    </FullScreen>{/if}
{:else}
  <Message
    tone="hint"
    text="This link has {formatNumber(
      link.length,
    )} characters, and no QR code holds more than {formatNumber(
      MAX_QR_BYTES,
    )}. The link still works: send it in a message, or post it on your learning platform. To get a code, shorten your own questions or the note, or split the work into two assignments."
  />
{/if}

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: white;
    color: black;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.8rem;
  }
  .screen h2 {
    margin: 0;
    color: inherit;
    font-size: clamp(1.1rem, 2.2vw, 2.2rem);
    overflow-wrap: anywhere;
  }
  .room {
    display: grid;
    flex: 1;
    place-content: center;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }
  /* The words go beside the code, which then has the screen's whole height. */
  @media (orientation: landscape) {
    .screen {
      flex-direction: row-reverse;
    }
    header {
      flex-direction: column-reverse;
      align-items: end;
      width: 20%;
      text-align: end;
    }
  }
</style>
