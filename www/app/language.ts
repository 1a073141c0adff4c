// The choice of language, and what is said when its words do not come.

import { effect, untracked } from "@preact/signals";
import { language, languageFor, speak } from "../i18n";
import { message } from "../i18n/message";
import { settings } from "../platform/browser";
import { dismiss, notify } from "../platform/notices";

const FAILED = "failed.language";

/** Falls back to English. Fails only if there are no words at all. */
export async function speakChosenLanguage(): Promise<void> {
  await speak(languageFor(settings.language.value)).catch(() => speak("en"));
  report();
}

function report(): void {
  if (language.peek() === languageFor(settings.language.peek())) dismiss(FAILED);
  else notify(FAILED, { label: message("app.retry"), run: speakChosenLanguage });
}

/** A part of the catalogue that is fetched later may also bring the page back to English. */
export function watchLanguage(): void {
  effect(() => language.value && untracked(report));
}
