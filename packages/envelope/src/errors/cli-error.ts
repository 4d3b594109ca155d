/** What a failure says beyond its message. */
export interface CliErrorOptions {
  /** A stable word for programs to branch on, such as `not_found`. It is `failed` unless set. */
  code?: string;
  /** What to do about it. */
  hint?: string;
  /** Structured data for the envelope. */
  details?: unknown;
  /** What a person reads below the message in text mode, where `details` is not shown. */
  explanation?: string;
  /** The exit code, from 1 to 255, in place of the one that the contract gives. */
  exitCode?: number;
  cause?: unknown;
}

// A bundle or a second installed version brings its own copy of these classes, so `instanceof` goes by a shared mark.
const KINDS = Symbol.for("rungrad.error.kinds");

/** A failure that a command reports on purpose. */
export class CliError extends Error {
  protected static readonly kind: string = "CliError";
  protected static readonly defaultCode: string = "failed";
  readonly code: string;
  readonly hint: string | undefined;
  readonly details: unknown;
  readonly explanation: string | undefined;
  readonly exitCode: number | undefined;

  /** A string in place of the options is the hint. */
  constructor(message: string, optionsOrHint?: CliErrorOptions | string) {
    const options = typeof optionsOrHint === "string" ? { hint: optionsOrHint } : optionsOrHint;
    super(message, options?.cause === undefined ? undefined : { cause: options.cause });
    this.name = new.target.kind;
    this.code = options?.code ?? new.target.defaultCode;
    this.hint = options?.hint;
    this.details = options?.details;
    this.explanation = options?.explanation;
    this.exitCode = options?.exitCode;
    Object.defineProperty(this, KINDS, { value: [CliError.kind, new.target.kind] });
  }

  // biome-ignore-start lint/complexity/noThisInStatic: `this` is the class on the right of `instanceof`.
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (!Object.hasOwn(this, "kind")) return Function.prototype[Symbol.hasInstance].call(this, value);
    return (value as { [KINDS]?: string[] } | null)?.[KINDS]?.includes(this.kind) === true;
  }
  // biome-ignore-end lint/complexity/noThisInStatic: see above.
}

/** A failure caused by the caller's input. Its code is `usage` unless another is given. */
export class UsageError extends CliError {
  protected static override readonly kind: string = "UsageError";
  protected static override readonly defaultCode: string = "usage";
}
