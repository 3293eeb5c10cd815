// The calls on a server, by Connect's protocol over `fetch`.

import type { DescMethodStreaming, DescMethodUnary, Message } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";

import { type Calls, callsOn } from "./calls.js";
import { checkOptions } from "./request.js";

export interface ClientOptions {
  /** For a server that was started with `--token-file`. */
  token?: string;
  /** Lets the token go to another host without TLS. */
  allowPlaintextToken?: boolean;
  /** Further headers for every call. */
  headers?: Record<string, string>;
}

/** Makes the calls on the server at `url`, such as "http://localhost:50051". It retries none. */
export function createClient(url: string | URL, options: ClientOptions = {}): Calls {
  checkOptions(options, "token", "allowPlaintextToken", "headers");
  const address = /^https?:\/\//i.test(`${url}`) ? new URL(url) : undefined;
  if (!address) throw new TypeError(`expected a URL that starts with http:// or https://, found ${JSON.stringify(url)}`);
  const headers = new Headers(options.headers);
  if (options.token !== undefined) headers.set("authorization", authorization(options.token, address, options));
  const transport = createConnectTransport({ baseUrl: address.href, useBinaryFormat: true });

  return callsOn(async function* (method, request, signal) {
    try {
      if (method.methodKind === "unary") {
        return yield (await transport.unary(method as DescMethodUnary, signal, undefined, headers, request)).message;
      }
      const streaming = { ...method, methodKind: "server_streaming" } as DescMethodStreaming;
      yield* (await transport.stream(streaming, signal, undefined, headers, only(request))).message;
    } catch (error) {
      // `fetch` tells of a connection that failed or broke by a TypeError, which Connect calls Unknown.
      const { cause } = ConnectError.from(error);
      if (!(cause instanceof TypeError)) throw error;
      throw new ConnectError(`no reply from ${address.origin}, or only part of one`, Code.Unavailable, undefined, undefined, cause);
    }
  });
}

/** No message quotes the token. */
function authorization(token: string, { protocol, hostname, host }: URL, options: ClientOptions): string {
  if (typeof token !== "string" || !/^[!-~]{1,4096}$/.test(token.trim())) {
    throw new TypeError("token must be a string of 1 to 4,096 visible ASCII characters");
  }
  const isLocal = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(hostname);
  if (protocol !== "https:" && !isLocal && !options.allowPlaintextToken) {
    throw new TypeError(`the token would go to ${host} in plain text; use https, or allowPlaintextToken if the network is safe`);
  }
  return `Bearer ${token.trim()}`;
}

async function* only(request: Message): AsyncGenerator<Message> {
  yield request;
}
