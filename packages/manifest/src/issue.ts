/** One thing that is wrong with a document. */
export interface Issue {
  /** Where it is, as in `commands[1].extensions["acme.io/x"].tier`. Empty for the document as a whole. */
  path: string;
  message: string;
}

export type Path = readonly PropertyKey[];

/** An issue whose path is still a list of keys. */
export interface Fault {
  path: Path;
  message: string;
}

export function toIssue({ path, message }: Fault): Issue {
  const steps = path.map((key) => {
    if (typeof key !== "string") return `[${String(key)}]`;
    return /^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  });
  return { path: steps.join("").replace(/^\./, ""), message };
}
