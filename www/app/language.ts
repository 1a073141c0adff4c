// The choice of language, and what is said when its words do not come.

import { language, languageFor, loadLanguage } from "../i18n";
import { message } from "../i18n/message";
import { settings } from "../platform/browser";
import { dismiss, notify } from "../platform/notices";

const FAILED = "failed.language";

/** Falls back to English. Fails only if there are no words at all. */
export async function loadChosenLanguage(): Promise<void> {
  await loadLanguage(languageFor(settings.language.value)).catch(() => loadLanguage("en"));
  if (language.peek() === languageFor(settings.language.peek())) dismiss(FAILED);
  else notify(FAILED, { label: message("app.retry"), run: loadChosenLanguage });
}
