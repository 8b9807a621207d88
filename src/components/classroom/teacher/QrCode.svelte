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

  let { link, title, fileName }: { link: string; title: string; fileName: string } = $props();
  const USUAL_WIDTH = 272;
  const LEAST_SQUARE = 4;
  const SAVED_SQUARE = 12;
  /** A side of version 20, with its margin. */
  const FINE = 105;
  const code = $derived(qrCodeOf(link));
  let room = $state(USUAL_WIDTH);
  let screen = $state({ width: 0, height: 0 });
  let dialog: HTMLDialogElement | undefined = $state();
  let isLarge = $state(false);

  function enlarge(): void {
    if (!dialog || dialog.open) return;
    dialog.showModal();
    isLarge = true;
    // Where full screen is refused, as on an iPhone, the code still fills the window.
    dialog.firstElementChild?.requestFullscreen?.().catch(() => undefined);
  }

  function shrink(): void {
    isLarge = false;
    if (document.fullscreenElement) void document.exitFullscreen();
  }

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
  <svg
    viewBox="0 0 {shown.size} {shown.size}"
    width={crispWidth(shown, width, devicePixelRatio)}
    role="img"
    aria-label="The link as a QR code"
    shape-rendering="crispEdges"
  >
    <rect width="100%" height="100%" fill="white" /><path d={shown.path} fill="black" />
  </svg>
{/snippet}

{#if code}
  <div class="row end" bind:clientWidth={room}>
    {@render drawing(code, Math.min(room, Math.max(USUAL_WIDTH, code.size * LEAST_SQUARE)))}
    <div class="row">
      <Button label="Fill the screen" look="quiet" icon="present" onclick={enlarge} />
      <Button label="Save the picture" look="quiet" icon="save" onclick={() => save(code)} />
    </div>
  </div>
  {#if code.size > FINE}
    <small>
      This link is long, so its code is fine-grained. Fill the screen with it and have students come
      close, or print it a page wide. Sending the link itself is easier.
    </small>
  {/if}
  <dialog
    aria-label="QR code for {title}"
    bind:this={dialog}
    onclose={shrink}
    onfullscreenchange={() => document.fullscreenElement ?? dialog?.close()}
  >
    <div class="screen">
      <header>
        <h2 dir="auto">{title}</h2>
        <Button label="Close" icon="close" onclick={() => dialog?.close()} />
      </header>
      <div class="room" bind:clientWidth={screen.width} bind:clientHeight={screen.height}>
        {#if isLarge}{@render drawing(code, Math.min(screen.width, screen.height))}{/if}
      </div>
    </div>
  </dialog>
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
  svg {
    display: block;
    flex: none;
    forced-color-adjust: none;
  }
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
  }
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
