/** Requests to the API, typed by its OpenAPI document, with a timeout, and retries that can't do anything twice. */

import createClient, { type Client, type ClientPathsWithMethod, type MaybeOptionalInit } from "openapi-fetch";
import { Failure } from "./failure";
import type { paths } from "./schema";
import type { Problem } from "./types";

const TIMEOUT_MS = 10_000;
const RETRY_AFTER_MS = [300, 700, 1500, 2500, 3000];
const KEY_BYTES = 16;

type Method = "get" | "post" | "put" | "patch" | "delete";
type PathOf<M extends Method> = ClientPathsWithMethod<Client<paths>, M>;
type RequestOptions<M extends Method, P extends PathOf<M>> = MaybeOptionalInit<paths[P], M> & { token?: string };
type OptionsIfNeeded<M extends Method, P extends PathOf<M>> =
  undefined extends MaybeOptionalInit<paths[P], M> ? [RequestOptions<M, P>?] : [RequestOptions<M, P>];
type Answer<M extends Method, P extends PathOf<M>> = paths[P][M] extends {
  responses: { 200: { content: infer Content } } | { 201: { content: infer Content } };
}
  ? Content[keyof Content]
  : undefined;

export const client = createClient<paths>({ baseUrl: location.origin, fetch: (request) => fetch(request) });

/** Kept until the server says yes or no, so that pressing the button again can't do the same thing twice. */
const unansweredKeys = new Map<string, string>();

/** One GET with no retry, for callers that have their own way of trying again. */
export function read<P extends PathOf<"get">>(path: P, ...[options]: OptionsIfNeeded<"get", P>) {
  return attempt("get", path, options) as Promise<Answer<"get", P>>;
}

export function request<M extends Method, P extends PathOf<M>>(
  method: M,
  path: P,
  ...[options]: OptionsIfNeeded<M, P>
) {
  return withRetries(method, path, options) as Promise<Answer<M, P>>;
}

export function requestFile<M extends Method, P extends PathOf<M>>(method: M, path: P, options: RequestOptions<M, P>) {
  return withRetries(method, path, { ...options, parseAs: "blob" }) as Promise<Blob>;
}

export function answersOk(path: "/healthz" | "/readyz"): Promise<boolean> {
  return read(path, { parseAs: "text" }).then(
    () => true,
    () => false,
  );
}

/** Safari 15 has no `AbortSignal.timeout`. */
export async function withTimeout<Result>(send: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    return await send(controller.signal);
  } catch {
    throw Failure.unreachable();
  } finally {
    clearTimeout(timer);
  }
}

/** Any other error page comes from a proxy on the way, and says nothing about the game. */
export function problemIn({ error, response }: { error?: unknown; response: Response }): Problem | undefined {
  const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  return ours && typeof error === "object" ? (error as Problem) : undefined;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A POST whose first try may go another way. Every try has the same key, so it counts once. */
export function postOr<P extends PathOf<"post">, First>(
  firstTry: (key: string) => Promise<First> | undefined,
  path: P,
  options: RequestOptions<"post", P>,
) {
  return withRetries("post", path, options, firstTry) as Promise<Answer<"post", P> | First>;
}

async function withRetries(
  method: Method,
  path: string,
  options?: object,
  firstTry?: (key: string) => Promise<unknown> | undefined,
): Promise<unknown> {
  const identity = JSON.stringify([method, path, options]);
  const key = unansweredKeys.get(identity) ?? randomKey();
  unansweredKeys.set(identity, key);
  for (let tries = 0; ; tries++) {
    try {
      const anotherWay = tries === 0 ? firstTry?.(key) : undefined;
      const answer = await (anotherWay ?? attempt(method, path, options, method === "post" ? key : undefined));
      unansweredKeys.delete(identity);
      return answer;
    } catch (error) {
      const pause = RETRY_AFTER_MS[tries];
      if (!Failure.from(error).retryable) {
        unansweredKeys.delete(identity);
        throw error;
      }
      if (pause === undefined) {
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

async function attempt(
  method: Method,
  path: string,
  options: { token?: string; headers?: unknown } = {},
  key?: string,
) {
  const { token, ...init } = options;
  const headers = {
    ...(init.headers as object),
    Authorization: token ? `Bearer ${token}` : null,
    "Idempotency-Key": key,
  };
  // The exported functions have checked the path and the options against each other.
  const reply = await withTimeout((signal) =>
    client.request(method, path as never, { ...init, headers, signal } as never),
  );
  const { data, response } = reply;
  if (data === undefined && response.status !== 204) {
    const problem = problemIn(reply);
    throw problem ? new Failure(problem) : Failure.unreachable();
  }
  return data as unknown;
}
