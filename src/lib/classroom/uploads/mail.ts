import PostalMime from 'postal-mime';
import { InputError } from '../../input-error.ts';
import { decodeText } from '../../text.ts';
import { HTML, markupText } from './markup-text.ts';

export interface MailSender {
  readonly name: string;
  readonly address: string;
}

export interface Mail {
  readonly from?: MailSender;
  /** The message, as plain text and as HTML where it has both. They mostly say the same. */
  readonly texts: readonly string[];
  /** The message undecoded, for what was pasted after its last part. */
  readonly raw: string;
  readonly attachments: readonly { name: string; bytes: Uint8Array }[];
}

const MAX_MAIL_BYTES = 50_000_000;
const HEADER_BYTES = 65_536;
const MAILBOX_SEPARATOR = /^From \S+ .*\d:\d\d/;

const hasByteOrderMark = ([first]: Uint8Array): boolean => [0xef, 0xfe, 0xff].includes(first);

/** Known by its headers, since platforms and zips may rename a file. */
export function isMail(bytes: Uint8Array): boolean {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  const start = new TextDecoder(encoding).decode(bytes.subarray(0, HEADER_BYTES)).trimStart();
  const [headers] = start.split(/\r?\n\r?\n/, 1);
  const startsAsMail = /^[\w-]+:/.test(headers) || MAILBOX_SEPARATOR.test(headers);
  return startsAsMail && /^(MIME-Version|Content-Type|Message-ID):/im.test(headers);
}

/** A mailbox file holds many messages, each after a line that starts with `From`. */
function splitMailbox(bytes: Uint8Array): Uint8Array[] {
  // This encoding has one character for each byte.
  const text = new TextDecoder('latin1').decode(bytes);
  const first = Math.max(0, text.search(/\S/));
  if (!MAILBOX_SEPARATOR.test(text.slice(first, first + 200))) return [bytes.subarray(first)];
  const lines = [...text.matchAll(new RegExp(`${MAILBOX_SEPARATOR.source}.*\r?\n`, 'gm'))];
  return lines.map((line, at) => bytes.subarray(line.index + line[0].length, lines[at + 1]?.index));
}

async function readMail(bytes: Uint8Array): Promise<Mail> {
  const { from, text, html, attachments } = await PostalMime.parse(bytes, {
    forceRfc822Attachments: true,
  }).catch(() => {
    throw new InputError('This e-mail is damaged and cannot be opened.');
  });
  return {
    ...(from?.address && { from: { name: from.name, address: from.address } }),
    texts: [text ?? '', markupText(html ?? '', HTML)],
    raw: new TextDecoder().decode(bytes),
    attachments: attachments.map(({ filename, content }) => ({
      name: filename ?? 'attachment',
      bytes: new Uint8Array(content as ArrayBuffer),
    })),
  };
}

export async function* readMails(bytes: Uint8Array): AsyncGenerator<Mail, void, void> {
  if (bytes.length > MAX_MAIL_BYTES)
    throw new InputError('This is over the limit of 50 MB for an e-mail.');
  const plain = hasByteOrderMark(bytes) ? new TextEncoder().encode(decodeText(bytes)) : bytes;
  for (const message of splitMailbox(plain)) yield await readMail(message);
}
