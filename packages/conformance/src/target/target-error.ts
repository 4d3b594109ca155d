/** A target cannot be found, started, or made to answer; or a command that was named for it is malformed. */
export class TargetError extends Error {
  override readonly name = "TargetError";

  constructor(
    readonly code: "not_found" | "target_failed" | "usage",
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}
