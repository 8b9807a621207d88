/* eslint-disable @typescript-eslint/no-explicit-any -- These handle whatever a program passes. */

export type Method = (self: any, ...args: any[]) => any;
export type AfterCall = (self: any, args: any[], result: any) => void;

export interface BuiltIns {
  /** A built-in method or getter as it is now, whatever a program later does. Takes `this` first. */
  original(owner: object, name: string): Method;
  /** Has `listener` told of each call of these methods. The names are separated by spaces. */
  afterCall(owner: object, names: string, listener: AfterCall): void;
  /** The same for `new`, on these global classes. */
  afterNew(names: string, listener: (made: any) => void): void;
  /** What all typed arrays inherit from. */
  readonly typedArray: object;
}

/** Runs inside the interpreter, from its text, so it can use nothing from outside itself. */
export function builtIns(): BuiltIns {
  const { apply, construct, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
  const { call } = Function.prototype;
  const Trap = Proxy;
  const globals: Record<string, any> = globalThis;
  // With no prototype, nothing that a program adds to every object can be taken for a trap.
  const trapped = (target: object, traps: ProxyHandler<any>): object =>
    new Trap(target, Object.setPrototypeOf(traps, null));

  return {
    typedArray: getPrototypeOf(Uint8Array.prototype) as object,
    original(owner, name) {
      const found = getOwnPropertyDescriptor(owner, name);
      return call.bind(found?.get ?? found?.value);
    },
    afterCall(owner: any, names, listener) {
      for (const name of names.split(' ')) {
        if (!owner[name]) continue;
        owner[name] = trapped(owner[name], {
          apply(method, self, args) {
            const result = apply(method, self, args);
            listener(self, args, result);
            return result;
          },
        });
      }
    },
    afterNew(names, listener) {
      for (const name of names.split(' ')) {
        const { prototype } = globals[name];
        globals[name] = trapped(globals[name], {
          construct(target, args, newTarget) {
            const made = construct(target, args, newTarget);
            listener(made);
            return made;
          },
        });
        if (prototype) prototype.constructor = globals[name];
      }
    },
  };
}
