/** Bytes to send, and the path that they came from. It is a class so that no JSON can pass for one. */
export class Upload {
  constructor(
    readonly path: string,
    readonly blob: Blob,
    /** Reads the bytes again, in constant memory. */
    readonly chunks: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ) {}
}
