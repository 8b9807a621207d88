import { parse, tokenizer, type AnyNode, type Options } from 'acorn';
import { InputError } from '../../input-error.ts';

/** A value as it was written. Unlike a real object, it keeps its lines, order and repeated keys. */
export type Literal = { readonly line: number } & (
  | { readonly kind: 'plain'; readonly value: unknown }
  | { readonly kind: 'list'; readonly items: readonly Literal[] }
  | { readonly kind: 'object'; readonly fields: readonly Field[] }
  | { readonly kind: 'code' }
);

export interface Field {
  /** Undefined for `...spread` and `[computed]`, which only running the code could name. */
  readonly name: string | undefined;
  readonly line: number;
  readonly value: Literal;
}

const OPTIONS: Options = {
  ecmaVersion: 'latest',
  locations: true,
  allowImportExportEverywhere: true,
  allowReturnOutsideFunction: true,
};
const MAX_DEPTH = 100;
const TOO_DEEP = 'The brackets are nested too deeply to read.';

const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;

function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'MemberExpression') return nameOf(node.property);
  return node.type === 'Literal' ? String(node.value) : undefined;
}

function toLiteral(node: AnyNode, depth = 0): Literal {
  const line = lineOf(node);
  if (depth > MAX_DEPTH) throw new InputError(TOO_DEEP, line);
  if (node.type === 'Literal') return { kind: 'plain', line, value: node.value };
  if (node.type === 'Identifier' && node.name === 'undefined') {
    return { kind: 'plain', line, value: null };
  }
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) {
    return { kind: 'plain', line, value: node.quasis[0].value.cooked };
  }
  if (
    node.type === 'UnaryExpression' &&
    node.operator === '-' &&
    node.argument.type === 'Literal'
  ) {
    return { kind: 'plain', line, value: -Number(node.argument.value) };
  }
  if (node.type === 'ArrayExpression') {
    const items = node.elements.flatMap((item) => (item ? [toLiteral(item, depth + 1)] : []));
    return { kind: 'list', line, items };
  }
  if (node.type !== 'ObjectExpression') return { kind: 'code', line };
  const fields = node.properties.map((field) => {
    const isPlain = field.type === 'Property' && !field.computed;
    return {
      name: isPlain ? nameOf(field.key) : undefined,
      line: lineOf(field),
      value: toLiteral(isPlain ? field.value : field, depth + 1),
    };
  });
  return { kind: 'object', line, fields };
}

/** The values that one top-level statement names. */
function definitions(node: AnyNode): Field[] {
  const field = (name: string | undefined, value: AnyNode): Field[] => [
    { name, line: lineOf(value), value: toLiteral(value) },
  ];
  switch (node.type) {
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id, init }) => (init ? field(nameOf(id), init) : []));
    case 'ExportNamedDeclaration':
      return node.declaration ? definitions(node.declaration) : [];
    case 'ExportDefaultDeclaration':
      return field('default', node.declaration);
    case 'ExpressionStatement':
      return node.expression.type === 'AssignmentExpression'
        ? field(nameOf(node.expression.left), node.expression.right)
        : field(undefined, node.expression);
    default:
      return [];
  }
}

function explainSyntax(error: SyntaxError, program: string): InputError {
  const { loc, pos = 0 } = error as { loc?: { line: number }; pos?: number };
  const cause = error.message.replace(/ \(\d+:\d+\)$/, '').slice(0, 100);
  if (cause.includes('stack space')) return new InputError(TOO_DEEP, loc?.line);
  if (cause.includes('Redefinition of __proto__')) {
    return new InputError('“__proto__” is defined twice.', loc?.line);
  }
  const advice =
    pos >= program.length
      ? 'The text ends too soon. Is a closing bracket missing?'
      : `${cause}. Look for a missing comma, quotation mark or bracket.`;
  return new InputError(`This cannot be read as JSON or JavaScript. ${advice}`, loc?.line);
}

/** Parses JSON or JavaScript, never running it, into the values that its statements define. */
export function readDefinitions(text: string): Field[] {
  let program = text;
  try {
    // On its own, an opening brace would start a block of statements.
    const isBare = tokenizer(text, OPTIONS).getToken().type.label === '{';
    if (isBare) program = `export default ${text}`;
    return parse(program, OPTIONS).body.flatMap(definitions);
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(TOO_DEEP);
    throw error instanceof SyntaxError ? explainSyntax(error, program) : error;
  }
}
