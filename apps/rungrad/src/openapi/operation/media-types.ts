import { bodyKindOf } from "@rungrad/openapi";

export const isJson = (mediaType: string): boolean => bodyKindOf(mediaType) === "json";

/** Such as `image/*`. It says what may be sent, and cannot be sent itself. */
export const isRange = (mediaType: string): boolean => mediaType.includes("*") || !mediaType.includes("/");

/** Plain JSON first, then a merge patch, which is the patch that has fields, and then other JSON. */
export function jsonRank(mediaType: string): number {
  return /^application\/json\b(?!-)/i.test(mediaType) ? 0 : /^application\/merge-patch/i.test(mediaType) ? 1 : 2;
}
