// A stranger's HTML, made unable to run a script, fetch anything or disturb the page.
import DOMPurify from 'dompurify';
import { fieldsOf, type Fields } from '$lib/notebook/ipynb/format.ts';
import { pictureIn } from '$lib/notebook/page/stored-view.ts';
import { sitePath } from '../../browser/address.ts';

const ALLOWED_TAGS = `a abbr b blockquote br caption cite code dd del details div dl dt em h1 h2 h3
  h4 h5 h6 hr i img ins kbd li mark ol p pre q s samp small span strong sub summary sup table tbody
  td tfoot th thead tr u ul var`.split(/\s+/);
const ALLOWED_ATTR = 'align alt colspan href open rowspan src start title width'.split(' ');
const PICTURE = /^data:image\/(png|jpeg|gif|webp|svg\+xml)[;,]/i;

/** In a picture, a drawing can neither run nor fetch. */
function withDrawingsAsPictures(html: string): string {
  if (!/<svg/i.test(html)) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const svg of page.querySelectorAll('svg:not(svg svg)')) {
    const src = pictureIn({ 'image/svg+xml': new XMLSerializer().serializeToString(svg) });
    svg.replaceWith(Object.assign(page.createElement('img'), { src, alt: 'A drawing' }));
  }
  return page.body.innerHTML;
}

function attached(src: string, attachments: Fields): string | undefined {
  const wanted = src.replace(/^attachment:/, '');
  const [, forms] =
    Object.entries(attachments).find(
      ([name]) => name === wanted || name === decodeSafely(wanted),
    ) ?? [];
  return pictureIn(fieldsOf(forms));
}

export function decodeSafely(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function keepOrLinkPicture(picture: HTMLImageElement, attachments: Fields): void {
  const src = picture.getAttribute('src') ?? '';
  const own = PICTURE.test(src) ? src : attached(src, attachments);
  if (own) return void Object.assign(picture, { src: own, alt: picture.alt });
  const isElsewhere = /^https?:/i.test(src) && !picture.closest('a');
  const note = picture.ownerDocument.createElement(isElsewhere ? 'a' : 'span');
  if (isElsewhere) note.setAttribute('href', src);
  note.textContent = `[A picture that was not loaded${picture.alt && `: ${picture.alt}`}]`;
  picture.replaceWith(note);
}

function makeLinkSafe(link: HTMLAnchorElement): void {
  const href = link.getAttribute('href') ?? '';
  if (href.startsWith('#')) return;
  if (/^\/\w/.test(href)) link.setAttribute('href', sitePath(href));
  else if (!/^(https?:|mailto:|\.\.\/)/i.test(href)) return link.removeAttribute('href');
  Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' });
}

/** The page has the one `h1`. */
function lower(heading: Element): void {
  const lowered = heading.ownerDocument.createElement(`h${Number(heading.tagName[1]) + 1}`);
  lowered.append(...heading.childNodes);
  heading.replaceWith(lowered);
}

export function safeHtml(html: string, attachments: Fields = {}): DocumentFragment {
  // It belongs to a document that loads nothing, until it is put in the page.
  const fragment =
    DOMPurify.sanitize(withDrawingsAsPictures(html), {
      ALLOWED_TAGS,
      ALLOWED_ATTR,
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      ALLOWED_URI_REGEXP: /^(?:https?:|mailto:|attachment:|[^:]*$)/i,
      ADD_URI_SAFE_ATTR: ['alt', 'title'],
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  for (const other of fragment.querySelectorAll('[src]:not(img)')) other.removeAttribute('src');
  for (const picture of fragment.querySelectorAll('img')) keepOrLinkPicture(picture, attachments);
  fragment.querySelectorAll('a').forEach(makeLinkSafe);
  fragment.querySelectorAll('h1, h2, h3, h4, h5').forEach(lower);
  return fragment;
}
