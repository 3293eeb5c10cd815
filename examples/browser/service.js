// Where the calls go: to the engine in this page, or to the server that `?server=` names.

import { createClient, createSolver } from "sudokud";

/** @import { CallOptions } from "sudokud" */

const SERVER_TIMEOUT_MS = 60_000;

const named = new URLSearchParams(location.search).get("server");
export const server = named && !named.includes("://") ? `http://${named}` : named;

/** Even with a server it reads the puzzles, since a server takes no link. */
export const solver = createSolver();

/** It throws if `server` is no URL. */
export const calls = () => (server ? createClient(server) : solver);

/**
 * @param {AbortSignal} signal
 * @returns {CallOptions}
 */
export const until = (signal) => ({ signal, timeoutMs: server ? SERVER_TIMEOUT_MS : undefined });

/**
 * The first response of a stream.
 * @template T
 * @param {AsyncIterable<T>} responses
 * @returns {Promise<T>}
 */
export async function first(responses) {
  for await (const response of responses) return response;
  throw new Error("the reply is empty");
}
