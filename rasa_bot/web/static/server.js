// Requests to the bot. Addresses are relative, so that a proxy may serve it under any path.

import { stored } from "./storage.js";

const PROXY_ERRORS = [502, 503, 504];
const TIMEOUT_MS = 15000;
const savedToken = stored("sessionStorage", "operator");
let token = savedToken.read() ?? "";

/** The server's answer was no. Any other error means that it could not be reached. */
export class Refusal extends Error {}

export const isOperator = () => Boolean(token);

export function useToken(value) {
  token = value;
  savedToken.write(value);
}

/** The text without the token, which must not reach the history. */
export const withoutToken = (text) => (token ? text.replaceAll(token, "[operator token]") : text);

export async function ask(name, body, asOperator = true) {
  const proof = asOperator && token && { "X-Operator-Token": token };
  const response = await fetch(`chat/${name}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...proof },
    body: JSON.stringify(body),
    // A message may take as long as its actions do. Any other wait means a dead connection.
    signal: name === "message" ? null : AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  if (PROXY_ERRORS.includes(response.status)) throw new Error(response.statusText);
  if (response.status === 401) useToken("");
  const { error } = await response.json().catch(() => ({}));
  throw new Refusal(error ?? `The server answered with error ${response.status}.`);
}
