import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { preferences, prefer } from "../storage/preferences.ts";
import { IconButton } from "../ui/button.tsx";
import { useWatched } from "../ui/hooks.ts";

/** The system's theme holds until this is pressed. */
export function ThemeButton(): JSX.Element {
  const { theme } = useWatched(preferences).value;
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset["theme"] = theme;
  }, [theme]);
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return (
    <IconButton
      icon={isDark ? "sun" : "moon"}
      label={isDark ? "Use the light theme" : "Use the dark theme"}
      kind="quiet"
      onClick={() => prefer({ theme: isDark ? "light" : "dark" })}
    />
  );
}
