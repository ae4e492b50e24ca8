import { useSignal } from "@preact/signals";
import { Button } from "./Button.tsx";
import { defineText, useText } from "./text.ts";

const text = defineText({
  en: { copy: "Copy", copied: "Copied", failed: "Could not copy" },
  ko: { copy: "복사", copied: "복사했습니다", failed: "복사하지 못했습니다" },
});

interface Props {
  /** Text to copy, or a write to the clipboard of the caller's own. */
  content: () => string | Promise<void>;
  label?: string;
  primary?: boolean;
}

/** Says "Copied" only once the browser has: some in-app browsers refuse. */
export function CopyButton({ content, label, primary }: Props) {
  const t = useText(text);
  const outcome = useSignal<"copied" | "failed">();
  const copy = async () => {
    try {
      const made = content();
      await (typeof made === "string" ? navigator.clipboard.writeText(made) : made);
      outcome.value = "copied";
    } catch {
      outcome.value = "failed";
    }
    setTimeout(() => {
      outcome.value = undefined;
    }, 2500);
  };
  const icon = ({ copied: "check", failed: "close", idle: "copy" } as const)[
    outcome.value ?? "idle"
  ];
  return (
    <Button icon={icon} primary={primary} onClick={copy}>
      <span aria-live="polite">{outcome.value ? t[outcome.value] : (label ?? t.copy)}</span>
    </Button>
  );
}
