/** The version of the manifest's JSON shape. */
export const SCHEMA_VERSION = "rungrad-manifest/1";

/** The informational `spec_version` of the manifests that rungrad emits. */
export const SPEC_VERSION = "rungrad-spec/1";

/** The largest manifest or `describe` document that is read. 10,000 commands take about 10 MiB. */
export const MAX_DOCUMENT_BYTES = 64 * 1024 * 1024;

/** How many levels of arrays and objects a document may have. */
export const MAX_DOCUMENT_DEPTH = 128;

/** How many levels of arrays and objects a namespace's value may have. */
export const MAX_EXTENSION_DEPTH = 64;

/** A reader reports no more than this many issues. */
export const MAX_ISSUES = 100;
