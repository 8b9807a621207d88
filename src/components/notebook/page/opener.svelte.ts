import type { Language } from '$lib/exercise/program.ts';
import { explain, InputError } from '$lib/input-error.ts';
import { fieldsOf } from '$lib/notebook/ipynb/format.ts';
import { readNotebook } from '$lib/notebook/ipynb/read.ts';
import { blankNotebook, hasCode, withFile } from '$lib/notebook/page/edit.ts';
import { partKey, type Origin } from '$lib/notebook/storage/format.ts';
import { readToken } from '$lib/notebook/storage/link.ts';
import { cleanText } from '$lib/text.ts';
import { list, quote } from '$lib/words.ts';
import { loadFile } from '../../../loading/load.ts';
import { dataPath } from '../../browser/address.ts';
import { readTextFile } from '../../browser/files.ts';
import { language } from '../../code/language.svelte.ts';
import type { DocumentNews } from '../../documents/documents.svelte.ts';
import { askedByAddress, forgetAddress } from '../address.ts';
import type { ShippedNotebook } from '../shipped.ts';
import { DEFAULT_NAME, type Notebooks } from '../storage/notebooks.svelte.ts';

export interface Notice extends DocumentNews {
  readonly isProblem?: boolean;
}

const NOTEBOOK_FILE = /\.ipynb(\.(json|txt))?$/i;

/** Every way for a notebook to come on show: the address, an example, a file, or a new one. */
export class Opener {
  notice: Notice | undefined = $state.raw();
  readonly #notebooks: Notebooks;
  readonly #shipped: readonly ShippedNotebook[];
  #asks = 0;

  constructor(notebooks: Notebooks, shipped: readonly ShippedNotebook[]) {
    this.#notebooks = notebooks;
    this.#shipped = shipped;
  }

  /** The shipped notebook that the one on show is, or is a copy of. */
  get example(): ShippedNotebook | undefined {
    const { origin } = this.#notebooks;
    return this.#shipped.find(({ name }) => origin?.from === 'example' && name === origin.name);
  }

  get canSwitchLanguage(): boolean {
    const { isDraft, history } = this.#notebooks;
    return (isDraft && this.example !== undefined) || !hasCode(history.current);
  }

  /** The id of the latest saved notebook that came from there. */
  savedFrom({ from, name }: Origin): string | undefined {
    return this.#notebooks.saved.find(({ value }) => {
      const origin = fieldsOf(fieldsOf(value).origin);
      return origin.from === from && origin.name === name;
    })?.id;
  }

  /** Runs the work, and shows its `InputError` as the notice. */
  async attempt(work: () => unknown): Promise<void> {
    this.notice = undefined;
    try {
      await work();
    } catch (error) {
      this.notice = { text: explain(error), isProblem: true };
    }
  }

  async followAddress(): Promise<void> {
    const { way, value = '' } = askedByAddress() ?? {};
    const notebooks = this.#notebooks;
    if (way) {
      await this.attempt(() => {
        if (way === 'example') return this.#showExample(value);
        return way === 'link' ? this.#openLink(value) : this.#openSaved(value);
      });
    }
    const hasGoneBack = location.hash === '' && notebooks.isDraft && !way;
    if (notebooks.shown === 0 || hasGoneBack) await this.#showUsual();
  }

  open(id: string): Promise<void> {
    return this.#leave(() => this.#notebooks.open(id));
  }

  create(): Promise<void> {
    return this.#leave(() => this.#notebooks.add(blankNotebook(language.current), DEFAULT_NAME));
  }

  copy(): Promise<void> {
    const { history, nameOfCopy, origin } = this.#notebooks;
    const from = origin?.from === 'link' ? { from: origin.from } : origin;
    return this.attempt(() => this.#notebooks.add(history.current, nameOfCopy, from));
  }

  remove(): Promise<void> {
    return this.attempt(() => this.#notebooks.remove(() => this.#showUsual()));
  }

  async switchLanguage(to: Language): Promise<void> {
    const { history, isDraft } = this.#notebooks;
    const example = isDraft && this.example;
    language.current = to;
    if (example) await this.attempt(() => this.#showExample(example.name));
    else history.edit({ ...history.current, language: to });
  }

  /** Notebooks open, and then any other files become data. Gives true if data was added. */
  async takeFiles(files: readonly File[]): Promise<boolean> {
    const isNotebook = ({ name }: File): boolean => NOTEBOOK_FILE.test(name);
    const added: string[] = [];
    const problems: string[] = [];
    for (const file of [...files.filter(isNotebook), ...files.filter((f) => !isNotebook(f))]) {
      try {
        if (isNotebook(file)) await this.#leave(() => this.#openFile(file));
        else added.push(await this.#addData(file));
      } catch (error) {
        problems.push(`${quote(file.name)} was not opened. ${explain(error)}`);
      }
    }
    const text = [...problems, ...(added.length > 0 ? [`Added ${list(added)}.`] : [])].join(' ');
    this.notice = text ? { text, isProblem: problems.length > 0 } : undefined;
    return added.length > 0;
  }

  async #addData(file: File): Promise<string> {
    const text = cleanText(await readTextFile(file));
    const { history } = this.#notebooks;
    const replaces = Object.hasOwn(history.current.files, file.name);
    history.edit(withFile(history.current, file.name, text));
    return quote(file.name) + (replaces ? ' in place of the earlier one' : '');
  }

  async #openFile(file: File): Promise<void> {
    const name = file.name.replace(NOTEBOOK_FILE, '') || DEFAULT_NAME;
    await this.#notebooks.add(readNotebook(await readTextFile(file)), name, { from: 'file' });
  }

  async #openLink(token: string): Promise<void> {
    const { notebook, name } = readToken(token);
    const origin: Origin = { from: 'link', name: partKey(JSON.stringify(notebook)) };
    const same = this.savedFrom(origin);
    const show = (): Promise<void> =>
      same
        ? this.#notebooks.open(same)
        : this.#notebooks.add(notebook, name.trim() || 'From a link', origin);
    if (await this.#mayLeave()) await show();
  }

  async #openSaved(id: string): Promise<void> {
    forgetAddress();
    if (!this.#notebooks.saved.some((each) => each.id === id)) {
      throw new InputError(
        'This address is of a notebook that is saved in another browser, or was deleted. To send a notebook, use “Share”.',
      );
    }
    if (await this.#mayLeave()) await this.#notebooks.open(id);
  }

  async #showExample(name: string): Promise<void> {
    const example = this.#shipped.find((each) => each.name === name);
    if (!example) throw new InputError(`The course has no notebook named ${quote(name)}.`);
    const ask = ++this.#asks;
    const address = dataPath(`/notebook/examples/${name}.${language.current}.ipynb`);
    const notebook = await loadFile(address, async (file) => readNotebook(await file.text()));
    if (ask !== this.#asks) return;
    if (!(await this.#mayLeave())) return;
    await this.#notebooks.preview(notebook, example.title, { from: 'example', name });
  }

  /** The reader's own notebook; failing that the tour; failing that an empty one. */
  async #showUsual(): Promise<void> {
    const notebooks = this.#notebooks;
    const [shown, { notice }, [tour]] = [notebooks.shown, this, this.#shipped];
    if (await notebooks.resume()) return;
    if (tour) await this.attempt(() => this.#showExample(tour.name));
    this.notice = notice ?? this.notice;
    if (notebooks.shown > shown) return;
    await notebooks.preview(blankNotebook(language.current), DEFAULT_NAME);
  }

  async #mayLeave(): Promise<boolean> {
    this.#asks++;
    await this.#notebooks.save();
    return (
      !this.#notebooks.isAtRisk ||
      confirm('This browser could not keep all of this notebook. Leave it without saving a file?')
    );
  }

  async #leave(show: () => Promise<void>): Promise<void> {
    if (!(await this.#mayLeave())) return;
    this.notice = undefined;
    await show();
    forgetAddress();
  }
}
