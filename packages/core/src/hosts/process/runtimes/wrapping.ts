/** Stands in for a function. `call` is the function itself, with the same `this`. */
export type Wrapper<Args extends unknown[], Result, Self> = (
  call: (...args: Args) => Result,
  args: Args,
  self: Self,
) => unknown;

/** Replaces a function of an object, if it has one of that name. */
export function wrap<Args extends unknown[] = unknown[], Result = unknown, Self = object>(
  owner: object,
  name: string,
  wrapper: Wrapper<Args, Result, Self>,
): void {
  const original = Reflect.get(owner, name) as ((...args: Args) => Result) | undefined;
  if (typeof original !== "function") return;
  function wrapped(this: Self, ...args: Args): unknown {
    return wrapper((...given) => Reflect.apply(original as () => Result, this, given), args, this);
  }
  // It keeps the original's properties, such as `fetch.preconnect` and those that `promisify` reads.
  replace(owner, name, Object.setPrototypeOf(wrapped, original));
}

/** Calls back each time that a function of an object has returned. */
export function after(owner: object, name: string, listener: () => void): void {
  wrap(owner, name, (call, args) => {
    const result = call(...args);
    listener();
    return result;
  });
}

/** Sets a property, even one that has only a getter. */
export function replace(owner: object, name: string, value: unknown): void {
  if (!Reflect.set(owner, name, value))
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}
