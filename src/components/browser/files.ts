import { checkTextSize, decodeText } from '$lib/text.ts';

export async function readTextFile(file: File): Promise<string> {
  checkTextSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
