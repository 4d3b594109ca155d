/** Docs could not be written without harm to a file that someone else owns. */
export class DocsError extends Error {
  override readonly name = "DocsError";

  constructor(
    readonly code: "foreign_file" | "bad_readme",
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}
