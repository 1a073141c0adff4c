// The engine refuses bad input by throwing an error that carries a message for the user.

import type { Message } from "../i18n/message";

export function refusal(message: Message): Error {
  return Object.assign(new Error(message.key, { cause: message }), { name: "Refusal" });
}

export function isRefusal(error: unknown): error is Error & { cause: Message } {
  return error instanceof Error && error.name === "Refusal";
}

/** The message of a refusal. Anything else is a fault of ours, and is thrown on. */
export function reasonOf(error: unknown): Message {
  if (isRefusal(error)) return error.cause;
  throw error;
}
