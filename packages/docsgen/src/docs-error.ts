/** Docs could not be written: an option makes no sense, or someone's file or prose would come to harm. */
export class DocsError extends Error {
  override readonly name = "DocsError";

  constructor(
    readonly code: "usage" | "foreign_file" | "bad_readme" | "bad_page",
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}
