import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { isTooNew, namesUnder, tooNewByName, type Use } from './data.ts';
import { tooNewInAttribute } from './markup.ts';
import {
  tooNewInDeclaration,
  tooNewInMediaQuery,
  tooNewInSelector,
  tooNewInValue,
} from './styles.ts';

const BUILT_IN = 'javascript.builtins';
const under = (owner) => namesUnder(owner).map((name) => [name, `${owner}.${name}`]);
const INTERFACES = [...under(BUILT_IN), ...under('api'), ...under('webassembly.api')];

const GLOBALS = tooNewByName([
  ...INTERFACES,
  ...under('api.Window').filter(([name]) => /^[a-z]+[A-Z]/.test(name)),
]);
/** The members of an interface that is itself too new cannot be reached without naming it. */
const MEMBERS = tooNewByName(
  INTERFACES.filter(([name, feature]) => name !== 'Symbol' && !isTooNew(feature))
    .flatMap(([, feature]) => under(feature))
    .map(([name, feature]) => [name.replace(/_static$/, ''), feature]),
);
const EVENTS = tooNewByName(
  ['Window', 'Document', 'Element', 'HTMLElement', 'HTMLDetailsElement', 'EventTarget']
    .flatMap((name) => under(`api.${name}`))
    .filter(([name]) => name.endsWith('_event'))
    .map(([name, feature]) => [name.replace('_event', ''), feature]),
);
const OBJECTS = { crypto: 'Crypto', document: 'Document', navigator: 'Navigator' };

const PATTERN_SYNTAX = {
  'javascript.regular_expressions.lookbehind_assertion': /(?<!\\)\(\?<[=!]/,
  'javascript.regular_expressions.modifier': /(?<!\\)\(\?[ims-]+:/,
};
const PATTERN_FLAGS = { d: 'hasIndices', s: 'dotAll', v: 'unicodeSets' };
const SYNTAX = {
  'javascript.classes.static.initialization_blocks': ({ type }) => type === 'StaticBlock',
  'javascript.statements.import.import_attributes': ({ attributes }) => attributes?.length > 0,
  'javascript.statements.using': ({ kind }) => kind === 'using' || kind === 'await using',
};

const textOf = (node) => {
  if (node?.type === 'TemplateLiteral')
    return node.quasis.map(({ value }) => value.cooked).join('0');
  return typeof node?.value === 'string' ? node.value : undefined;
};
const memberName = (node) => (node?.computed ? undefined : node?.property?.name);
const calleeName = (node) => node?.callee && (node.callee.name ?? memberName(node.callee));

function inPattern(pattern, flags = '') {
  return [
    ...Object.keys(PATTERN_SYNTAX).filter((feature) => PATTERN_SYNTAX[feature].test(pattern)),
    ...[...flags].map((flag) => `${BUILT_IN}.RegExp.${PATTERN_FLAGS[flag]}`),
  ];
}

/** A string may be a pattern, a style or a component's markup. */
function inText(text) {
  const tags = text.match(/<[a-z][^<>]*>/g) ?? [];
  return [
    ...inPattern(text),
    ...(/[a-z]-[a-z]+\(|\d[a-z]{3}/.test(text) && text.length < 2000 ? tooNewInValue(text) : []),
    ...tags.flatMap((tag) => {
      const [element, ...attributes] = tag.replace(/"[^"]*"/g, '').match(/[a-z][\w-]*/g);
      return attributes.flatMap((attribute) => tooNewInAttribute(element, attribute));
    }),
  ];
}

function inCall(node, ownNames) {
  const name = calleeName(node);
  const [first, second] = node.arguments.map(textOf);
  const isOnIterator = /^(keys|values|entries|matchAll)$/.test(calleeName(node.callee.object));
  if (isOnIterator && node.callee.object.callee.object?.name !== 'Object') {
    return [`${BUILT_IN}.Iterator.${name}`];
  }
  const method = node.callee.object && MEMBERS.get(name);
  const isOwn = method?.includes('.Iterator.') && ownNames.has(name);
  if (method?.startsWith(BUILT_IN) && !isOwn) return [method];
  if (first === undefined) return [];
  if (name === 'RegExp') return inPattern('', second);
  if (name === 'matchMedia') return tooNewInMediaQuery(first);
  if (name === 'addEventListener') return [EVENTS.get(first)];
  if (name === 'setProperty') return tooNewInDeclaration({ prop: first, value: second ?? '' });
  return /^(querySelector(All)?|closest|matches)$/.test(name) ? tooNewInSelector(first) : [];
}

function inMember(node, ownNames) {
  const name = memberName(node);
  if (!name) return [];
  const owner = node.object.name ?? '';
  if (/^(window|self|globalThis)$/.test(owner)) return [GLOBALS.get(name)];
  if (Object.hasOwn(OBJECTS, owner)) return [`api.${OBJECTS[owner]}.${name}`];
  if (/^[A-Z]\w\w/.test(owner))
    return [`${BUILT_IN}.${owner}.${name}`, `api.${owner}.${name}_static`];
  // Without types, `x.name` is taken for the site's own if any of its scripts defines that name.
  return MEMBERS.get(name)?.startsWith('api.') && !ownNames.has(name) ? [MEMBERS.get(name)] : [];
}

function featuresOf(node, ownNames) {
  if (node.regex) return inPattern(node.regex.pattern, node.regex.flags);
  if (node.type === 'Identifier') return [GLOBALS.get(node.name)];
  if (node.type === 'MemberExpression') return inMember(node, ownNames);
  if (node.callee) return inCall(node, ownNames);
  const text = textOf(node);
  if (text !== undefined) return inText(text);
  return Object.keys(SYNTAX).filter((feature) => SYNTAX[feature](node));
}

/** What each script uses that one of the oldest browsers lacks. They may use each other's names. */
export function tooNewInScripts(sources: string[]): Use[][] {
  const ownNames = new Set();
  const candidates = sources.map((source) => {
    const nodes = [];
    const program = parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
    full(program, (node) => {
      if (node.key) ownNames.add(node.key.name);
      if (node.left?.object?.type === 'ThisExpression') ownNames.add(memberName(node.left));
      if (featuresOf(node, ownNames).some((feature) => feature && isTooNew(feature)))
        nodes.push(node);
    });
    return nodes;
  });
  return candidates.map((nodes, at) =>
    nodes.flatMap((node) => {
      const code = sources[at].slice(Math.max(0, node.start - 60), node.end + 60);
      return featuresOf(node, ownNames)
        .filter((feature) => feature && isTooNew(feature))
        .map((feature) => ({ feature, code }));
    }),
  );
}
