/** HTTP with time limits, and retries that can't do anything twice. */

import { Failure } from "./failure";
import type { Problem } from "./types";

const ANSWER_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = [300, 700, 1500, 2500, 3000];
const KEY_BYTES = 16;

export interface Call {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  token?: string;
  /** Sent as JSON, but for a file, which goes as its bytes. */
  body?: unknown;
}

/** Kept until the server says yes or no, so that pressing the button again repeats the request, not the deed. */
const unansweredKeys = new Map<string, string>();

/** One try, for callers that have their own way of trying again. */
export function read<Answer>(path: string, token?: string): Promise<Answer> {
  return attempt({ path, token }, asJson<Answer>);
}

export function answersOk(path: string): Promise<boolean> {
  return attempt({ path }, async () => true).catch(() => false);
}

export function request<Answer>(call: Call): Promise<Answer> {
  return persist(call, asJson<Answer>);
}

export function requestFile(call: Call): Promise<Blob> {
  return persist(call, (response) => response.blob());
}

async function persist<Answer>(call: Call, unpack: (response: Response) => Promise<Answer>): Promise<Answer> {
  const identity = JSON.stringify(call);
  const key = unansweredKeys.get(identity) ?? randomKey();
  unansweredKeys.set(identity, key);
  for (let tries = 0; ; tries++) {
    try {
      const answer = await attempt(call, unpack, key);
      unansweredKeys.delete(identity);
      return answer;
    } catch (error) {
      const pause = RETRY_AFTER_MS[tries];
      if (!Failure.from(error).passing) {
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

async function attempt<Answer>(call: Call, unpack: (response: Response) => Promise<Answer>, key?: string) {
  const abandon = new AbortController();
  const timer = setTimeout(() => abandon.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(call.path, {
      method: call.method,
      headers: headersFor(call, key),
      body: call.body instanceof Blob ? call.body : JSON.stringify(call.body),
      signal: abandon.signal,
    });
    if (!response.ok) {
      throw await failureOf(response);
    }
    return await unpack(response);
  } catch (error) {
    throw error instanceof Failure ? error : Failure.unreachable();
  } finally {
    clearTimeout(timer);
  }
}

function headersFor(call: Call, key?: string): Record<string, string> {
  const type = call.body instanceof Blob ? "application/octet-stream" : "application/json";
  return {
    ...(call.token && { Authorization: `Bearer ${call.token}` }),
    ...(call.body !== undefined && { "Content-Type": type }),
    ...(call.method === "POST" && key && { "Idempotency-Key": key }),
  };
}

async function failureOf(response: Response): Promise<Failure> {
  // Any other error page comes from a proxy on the way, and says nothing about the game.
  const ours = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  return ours ? new Failure((await response.json()) as Problem) : Failure.unreachable();
}

async function asJson<Answer>(response: Response): Promise<Answer> {
  return (response.status === 204 ? undefined : await response.json()) as Answer;
}

function randomKey(): string {
  // crypto.randomUUID is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
