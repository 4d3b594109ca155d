import type { Exchange } from "../transport/transport.js";
import type { PlacedCredential } from "./credential.js";

/** A request, and how to see it through. */
export interface Call extends Exchange {
  /** It is asked before each request, since a token can expire in the middle of a long list. */
  credential?(): Promise<PlacedCredential | undefined>;
  retries: number;
  maxRetryWait: number;
  /** Which statuses go to the reader. Unless set, redirects are followed and failures are thrown. */
  accepts?(status: number): boolean;
}
