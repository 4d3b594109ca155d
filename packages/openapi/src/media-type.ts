/** How a body is made: from JSON, from fields, from text, or from bytes alone. */
export type BodyKind = "json" | "form" | "multipart" | "text" | "bytes";

/** The kind of body that a media type stands for. */
export function bodyKindOf(mediaType: string): BodyKind {
  const essence = mediaType.replace(/;.*/s, "").trim().toLowerCase();
  if (/[/+](x-amz-)?json(-[\d.]+)?$/.test(essence)) return "json";
  if (essence === "application/x-www-form-urlencoded") return "form";
  if (essence === "multipart/form-data") return "multipart";
  return /^text\/|[/+](xml|yaml|graphql)$/.test(essence) ? "text" : "bytes";
}
