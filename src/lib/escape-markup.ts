/** XML has no way to write these, not even escaped. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export const onlyXmlCharacters = (text: string): string => text.replace(NOT_XML, '\uFFFD');

/** Text for an element or an attribute of HTML or XML. Jupyter would take `$` for mathematics. */
export const escapeMarkup = (text: string): string =>
  onlyXmlCharacters(text).replace(/[&<>"'$]/g, (sign) => `&#${sign.charCodeAt(0)};`);
