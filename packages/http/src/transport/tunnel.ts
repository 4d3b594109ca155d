import { once } from "node:events";
import { HttpsProxyAgent } from "https-proxy-agent";

/**
 * Hands a tunnel over only once its handshake is done. Node 26 drops a connection that has bytes waiting before the
 * request is sent, and a quick server's side of the handshake would count as such.
 */
export class TunnelAgent extends HttpsProxyAgent<string> {
  override async connect(...request: Parameters<HttpsProxyAgent<string>["connect"]>) {
    const socket = await super.connect(...request);
    // A refusal comes as a plain socket.
    if (!("encrypted" in socket)) return socket;
    const giveUp = () => socket.destroy(new Error("the handshake timed out"));
    await once(socket.once("timeout", giveUp), "secureConnect");
    return socket.off("timeout", giveUp);
  }
}
