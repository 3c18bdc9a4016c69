import type { IncomingHttpHeaders } from "node:http";
import { createHttpError } from "./http-error.ts";

const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i;

/** Tests whether `allowedOrigins` has `origin` or `*`, ignoring case and a trailing slash. */
export function isOriginAllowed(origin: string | undefined, allowedOrigins: readonly string[]): boolean {
  return allowedOrigins.some(
    (allowed) => allowed === "*" || allowed.replace(/\/$/, "").toLowerCase() === origin?.toLowerCase(),
  );
}

/** Throws a 403 error for a cross-origin request from a browser, unless its origin is in `allowedOrigins`. */
export function assertAccess(
  headers: IncomingHttpHeaders,
  listenHost: string,
  allowedOrigins: readonly string[],
): void {
  const { host = "", origin } = headers;
  // DNS rebinding: a page that resolves its own host name to this machine would pass as same-origin.
  if (LOOPBACK_HOST.test(listenHost) && !LOOPBACK_HOST.test(host.replace(/:\d+$/, "")))
    throw createHttpError(403, "The Host header must be localhost or 127.0.0.1, unless --host is set.");
  const isCrossOrigin =
    origin === undefined
      ? /^(cross|same)-site$/.test(`${headers["sec-fetch-site"]}`) && headers["sec-fetch-dest"] !== "document"
      : origin.replace(/^https?:\/\//, "") !== host;
  if (isCrossOrigin && !isOriginAllowed(origin, allowedOrigins))
    throw createHttpError(403, "Cross-origin requests require the server option --allow-origin.");
}
