/** Gives an object other methods, and returns the way to undo that. */
export function replace(target: object, methods: Record<string, unknown>): () => void {
  const originals = Object.keys(methods).map((name) => [name, Object.getOwnPropertyDescriptor(target, name)] as const);
  Object.assign(target, methods);
  return () => {
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(target, name, original);
      else Reflect.deleteProperty(target, name);
    }
  };
}

/** Does synchronous work while an object has other methods. */
export function replacing<Result>(target: object, methods: Record<string, unknown>, work: () => Result): Result {
  const restore = replace(target, methods);
  try {
    return work();
  } finally {
    restore();
  }
}
