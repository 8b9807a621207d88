import * as fc from 'fast-check';

/** Each is called with `[3, 1, 2]`, and would go wrong under a careless instrumenter. */
export const AWKWARD_PROGRAMS = {
  'variables before their declarations': `function f() {
    let x = 1; const seen = [];
    { seen.push(0); try { x; } catch (e) { seen.push(e.name); } let x = 2; seen.push(x); }
    switch (x) { case 0: let y = 1; case 1: seen.push(3); }
    try { throw 4; } catch (e) { let x = e; seen.push(x); }
    return seen; }`,
  'a closure for each round': `function f() { const all = []; for (let i = 0; i < 3; i++) all.push(() => i); return all.map((g) => g()); }`,
  'arrows with expression bodies': `const f = (a) => a.map((n) => ({ n })).map((o) => (0, (m) => (k) => o.n + m + k)(1)(2));`,
  'no braces and no semicolons': `function f(a) {
    let n = 0
    outer: for (const x of a) for (;;) if (x > 2) continue outer; else if (x) { n++; break } else return
    do n++; while (n < 5) n *= 2
    while (n-- > 8);
    for (var k in a) n += k
    const g = () => { return
      5 }
    return[n, typeof g()] }`,
  destructuring: `function f([a, b = a, ...rest], { c = () => a } = {}) {
    const o = { list: [0, 0] }; let d;
    [o.list[1], o.x, d = 7] = [a, b]; ({ length: o.n } = rest); for (o.k of [1, 2]); (o.list)[0]++; delete(o).x;
    return [o, c(), d]; }`,
  classes: `class A { static count = 0; static { var s = 2; A.count += s; } #p = 1; n = 0; constructor() { this.n++; } get p() { return this.#p++; } }
    class B extends A { twice = () => this.n * 2; constructor(m) { const k = m; super(); this.m = k; } m2() { super.z = 1; return super.p; } }
    function f() { const b = new B(4); return [b.twice(), b.m, b.m2(), b.p, A.count, b.z]; }`,
  generators: `function* g(a) { try { const got = yield; yield got; yield* a; } finally { a.push(9); } }
    function f(a) { const it = g(a); it.next(); const all = [it.next(5).value]; for (const x of it) { all.push(x); break; } return [all, a]; }`,
  'getters and proxies are never read': `function f() { let reads = 0;
    const o = { get a() { return ++reads; } }, list = [1], p = new Proxy({}, { ownKeys() { reads++; return []; }, getPrototypeOf() { reads++; return null; } });
    Object.defineProperty(list, 0, { get: () => ++reads }); list[1] = 2; o.b = 1; const child = Object.create(p);
    return reads; }`,
  'strict mode': `function f() { 'use strict'
    try { loose = 1; } catch (e) { return [e.name, typeof this]; } }`,
  hoisting: `function f(g) { var h; return [g(), h(), typeof v, arguments.length]; function g() { return 1; } function h() { return 2; } var v = 1; }`,
  'replaced globals': `const Object = 1, Set = 2, undefined_ = 3, $watch = 4; Reflect = WeakMap = null;
    function f(a) { const { push, map } = Array.prototype; Array.prototype.push = Array.prototype.map = Function.prototype.call = Map.prototype.entries = null;
    const m = new Map([['a', $watch]]); a[3] = m.get('a'); a.shift(); return a; }`,
  'changes made from afar': `function f(a) { const o = {}, s = new Set(), t = new Uint8Array(2);
    Array.prototype.push.call(a, 4); a.forEach(s.add, s); Object.assign(o, { x: 1 }); Reflect.set(o, 'y', 2); t.fill(3); t[1]++;
    a['0'] = (() => { return 8; })(); a.length = 3; delete o?.x; o?.z?.w.q;
    return [a, o, s, t]; }`,
  'finally and with': `function g() { try { return 1; } finally { return 2; } }
    function f() { let n = 0; with ({ get n() { return 5; } }) { var m = n; } return [g(), m, n]; }`,
  'async functions': `function f(a) { (async () => { a.pop(); await 0; a.pop(); })(); return a; }`,
  TypeScript: `enum Kind { A, B }\ninterface P { x: number }\nclass Q { constructor(public x: number) {} }
    export function f(a: number[]): P[] { console.log(Kind.B); return a.sort((x, y): number => x - y).map((x) => new Q(x!) as P); }`,
};

const number = fc.constantFrom(
  '0',
  '1',
  '2',
  'x',
  'y',
  'a.length',
  '(a[0] ?? 0)',
  's.size',
  'g(x)',
);
const using = (write) => fc.tuple(number, number).map(([m, n]) => write(m, n));

const { block } = fc.letrec((tie) => {
  const around = (write) =>
    fc.tuple(number, tie('block'), tie('block')).map((parts) => write(...parts));
  return {
    block: fc.array(tie('statement'), { maxLength: 4 }).map((lines) => lines.join(';\n')),
    statement: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        ...[
          (m, n) => `x = (${m} + ${n}) % 5`,
          (m, n) => `a[Math.min(${m}, a.length)] = ${n}`,
          (m, n) => `a.push(${m}, ${n})`,
          (m, n) => `a.push(a.pop() ? ${m} : ${n})`,
          (m, n) => `a.splice(${m}, 1, ${n}, y++)`,
          (m) => `a.unshift(${m})`,
          () => 'a.shift()',
          () => 'a.sort((p, q) => q - p)',
          (m, n) => `s.add(${m}).delete(${n})`,
          (m, n) => `o['k' + ${m}] = [${n}]`,
          (m) => `delete o['k' + ${m}]`,
          (m, n) => `o['k' + ${m}]?.push(${n})`,
          (m) => `console.log(${m}, a)`,
        ].map(using),
      ),
      around((n, yes, no) => `if (${n} % 2) { ${yes} } else { ${no} }`),
      around((_, body) => `for (let i = 0; i < 2; i++) { ${body} }`),
      around((n, body) => `for (const y2 of [${n}, 1]) { let x = y2; ${body} }`),
      around((n, body) => `[${n}].forEach((y) => { ${body} })`),
      around(
        (_, body, last) =>
          `try { (() => { ${body}; throw 1 })() } catch { x++ } finally { ${last} }`,
      ),
      around(
        (_, first, rest) => `for (const _ of (function* () { ${first}; yield; ${rest} })()) y++`,
      ),
    ),
  };
});

/** Changes lists, sets and objects in many ways, and returns them all. */
export const randomProgram = block.map(
  (body) => `const g = (n) => n % 3;
function f(a) { let x = 1, y = 2; const s = new Set(), o = {};
${body};
return [a, s, o, x, y]; }`,
);
