// The build puts this into the head of every page, so that it needs no request of its own.
import { importModule, loadAgainWhatFails } from '../loading/page/load-again.ts';
import { loadFonts } from '../loading/page/load-fonts.ts';
import { keepThisPage } from '../offline/keep-this-page.ts';
import { watchTranslator } from '../translation/watch-translator.ts';

interface Island extends HTMLElement {
  hydrate(): unknown;
}

const given = (name: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? '';

loadAgainWhatFails();
loadFonts(given('fonts'));
if (!('popover' in HTMLElement.prototype)) void importModule(given('popover-polyfill'));
keepThisPage();
const wakeUntranslated = watchTranslator();

void customElements.whenDefined('astro-island').then(({ prototype }) => {
  // Astro would try once more, under another address, which makes a second copy of the module.
  prototype.importWithRetry = importModule;
  const { start } = prototype;
  prototype.start = function (this: Island): unknown {
    const { hydrate } = this;
    this.hydrate = () => wakeUntranslated(this, hydrate);
    return start.call(this);
  };
});
