// A failure is a ConnectError, the same from the engine as from a server.

import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { type Code, ConnectError } from "@connectrpc/connect";

const ERROR_INFO = "google.rpc.ErrorInfo";
const DOMAIN = "sudokud";

/** The stable name of a failure's cause, such as "MALFORMED_BOARD", if the engine or a server gave one. */
export function reasonOf(error: unknown): string | undefined {
  for (const detail of error instanceof ConnectError ? error.details : []) {
    if (!("type" in detail) || detail.type !== ERROR_INFO) continue;
    const info = detail.debug as { reason?: string; domain?: string } | undefined;
    if (info?.domain === DOMAIN) return info.reason;
  }
  return undefined;
}

export function failure(message: string, code: Code, reason: string): ConnectError {
  const writer = new BinaryWriter();
  [reason, DOMAIN].forEach((text, index) => writer.tag(index + 1, WireType.LengthDelimited).string(text));
  const error = new ConnectError(message, code);
  error.details = [{ type: ERROR_INFO, value: writer.finish(), debug: { reason, domain: DOMAIN } }];
  return error;
}

/** Takes the JSON that the engine throws. */
export function engineError(json: string): ConnectError {
  const { message, code, reason }: { message: string; code: Code; reason: string } = JSON.parse(json);
  return failure(message, code, reason);
}
