import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { StateEffect, StateField } from '@codemirror/state';
import { showTooltip, type Command, type Tooltip } from '@codemirror/view';
import { nameIn } from '$lib/exercise/language.ts';
import type { Language } from '$lib/exercise/program.ts';
import { FUNCTION_HELP } from '$lib/notebook/course/help.ts';
import type { FunctionHelp } from '$lib/notebook/course/types.ts';
import { definedNames, namesAround, parametersIn } from '$lib/notebook/page/names.ts';

const WORD = /[\p{L}\p{N}_$]*/u;
const SEARCHED_CHARACTERS = 2000;

function helpBox(signature: string, summary?: string, example?: string): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'cm-help' });
  for (const [tag, textContent] of Object.entries({ code: signature, p: summary, pre: example })) {
    if (textContent) box.append(Object.assign(document.createElement(tag), { textContent }));
  }
  return box;
}

function ourFunction(language: Language, help: FunctionHelp): Completion {
  const [label, detail] = [nameIn(language, help.name), `(${parametersIn(language, help)})`];
  const info = (): HTMLElement => helpBox(label + detail, help.summary, help.example[language]);
  return { label, detail, info, type: 'function', boost: 1 };
}

/** A name of the notebook's own hides one of ours. */
function knownNames(language: Language, sources: readonly string[]): Map<string, Completion> {
  const own = sources
    .flatMap((source) => definedNames(source, language))
    .map(({ name, parameters }) => ({
      label: name,
      boost: 2,
      ...(parameters !== undefined && { detail: `(${parameters})` }),
    }));
  const all = [...FUNCTION_HELP.map((help) => ourFunction(language, help)), ...own];
  return new Map(all.map((completion) => [completion.label, completion]));
}

export function completeNames(language: Language, others: () => string[]): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/[\p{L}\p{N}_$]*/u) ?? { from: context.pos, text: '' };
    const { name } = syntaxTree(context.state).resolveInner(context.pos, -1);
    const isField = context.state.sliceDoc(word.from - 1, word.from) === '.';
    if (/String|Comment|Number/.test(name) || isField) return null;
    if (!word.text && !context.explicit) return null;
    const options = [...knownNames(language, others()).values()];
    return { from: word.from, options, validFor: /^[\w$]*$/ };
  };
}

export const setHelp = StateEffect.define<Tooltip | null>();

/** It stays while the arguments are typed, and goes when the cursor is moved or leaves the line. */
export const shownHelp = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, change) {
    const effect = change.effects.find((each) => each.is(setHelp));
    if (effect) return effect.value;
    if (!shown || !change.docChanged) return change.selection ? null : shown;
    if (change.newDoc.lines !== change.startState.doc.lines) return null;
    return { ...shown, pos: change.changes.mapPos(shown.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

/** Shows the help of the function at the cursor, or of the call that the cursor is in. */
export function showHelp(language: Language, others: () => string[]): Command {
  return (view) => {
    const { head } = view.state.selection.main;
    const before = view.state.sliceDoc(Math.max(0, head - SEARCHED_CHARACTERS), head);
    const rest = WORD.exec(view.state.sliceDoc(head, head + 80))?.[0] ?? '';
    const known = knownNames(language, [...others(), view.state.doc.toString()]);
    const found = namesAround(before + rest)
      .map((name) => known.get(name))
      .find((completion) => completion?.detail);
    if (!found) return false;
    const { label, detail, info } = found;
    const dom = typeof info === 'function' ? (info(found) as HTMLElement) : helpBox(label + detail);
    dom.setAttribute('role', 'status');
    view.dispatch({ effects: setHelp.of({ pos: head, above: true, create: () => ({ dom }) }) });
    return true;
  };
}
