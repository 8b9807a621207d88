const textFile = (name: string, text: string): File =>
  new File([text], name, { type: 'text/plain' });

/** True on a phone or tablet whose share sheet takes a text file. Plain HTTP has no share sheet. */
export const canShareFiles = (): boolean =>
  matchMedia('(pointer: coarse)').matches &&
  (navigator.canShare?.({ files: [textFile('a.txt', 'a')] }) ?? false);

/** Must be called straight from a press. */
export async function shareFile(
  name: string,
  text: string,
): Promise<'shared' | 'closed' | 'failed'> {
  try {
    await navigator.share({ files: [textFile(name, text)] });
    return 'shared';
  } catch (error) {
    // The second of these is a second press while the sheet is still open.
    const isHarmless = ['AbortError', 'InvalidStateError'].includes((error as Error).name);
    return isHarmless ? 'closed' : 'failed';
  }
}
