import { parse } from 'acorn';
import MagicString from 'magic-string';

function renameJavaScript(source, names) {
  const text = new MagicString(source);
  function visit(node) {
    if (Array.isArray(node)) return node.forEach(visit);
    if (typeof node?.type !== 'string') return;
    if (node.type === 'Identifier' && names.has(node.name)) {
      text.update(node.start, node.end, names.get(node.name));
    }
    if (node.shorthand) text.appendLeft(node.start, `${node.key.name}: `);
    for (const [field, child] of Object.entries(node)) {
      if (node.computed || !['key', 'property'].includes(field)) visit(child);
    }
  }
  visit(parse(source, { ecmaVersion: 'latest' }));
  return text.toString();
}

/** Strings, attributes and keyword arguments stay as they are. */
const renamePython = (source, names) =>
  source.replace(
    /"[^"\n]*"|\.\w+|\b(?:key|start|reverse|default)=|\w+/g,
    (word) => names.get(word) ?? word,
  );

/** The program with a meaningless name for each variable of its run, and those names. */
export function withoutNames(source, trace, functionName) {
  const given = trace.steps.flatMap(([, , ...changes]) =>
    changes.filter(([kind, frame]) => kind === 'set' && frame > 0).map(([, , name]) => name),
  );
  const names = new Map(
    [...new Set(given)].filter((name) => name !== functionName).map((name, at) => [name, `v${at}`]),
  );
  const rename = trace.language === 'python' ? renamePython : renameJavaScript;
  return { source: rename(source, names), names };
}
