// Imported by its own name, its file would be an `index`, and the build would put the character tables in with it.
export { default as clusterWidth } from "string-width";
