/** The two settings that are read only when the page loads. */

import { parseVersioned, read } from "../../storage/local.js";
import { KEY, VERSION } from "../../storage/settings.js";

export function storedChoices() {
  const parsed = parseVersioned(read(KEY) ?? "", VERSION);
  const stored = typeof parsed === "string" ? {} : parsed;
  return { language: String(stored.language ?? ""), ownCourts: stored.ownCourts === true };
}
