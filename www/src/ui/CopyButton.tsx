import { useSignal } from "@preact/signals";
import { Button } from "./Button.tsx";
import { defineText, useText } from "./text.ts";

const text = defineText({
  en: { copy: "Copy", copied: "Copied", failed: "Could not copy" },
  ko: { copy: "복사", copied: "복사했습니다", failed: "복사하지 못했습니다" },
});

type Props = { label?: string; primary?: boolean } & (
  | { content: string; version?: undefined }
  | {
      /** Makes a text to copy, or writes to the clipboard itself. */
      content: () => string | Promise<void>;
      /** Changes whenever that would. */
      version: string | number;
    }
);

/** Says "Copied" only once the browser has, which some in-app ones refuse, and only while true. */
export function CopyButton({ content, version, label, primary }: Props) {
  const t = useText(text);
  const wanted = version ?? content;
  const last = useSignal<{ of: unknown; outcome: "copied" | "failed" }>();
  const copy = async () => {
    try {
      const made = typeof content === "string" ? content : content();
      await (typeof made === "string" ? navigator.clipboard.writeText(made) : made);
      last.value = { of: wanted, outcome: "copied" };
    } catch {
      last.value = { of: wanted, outcome: "failed" };
    }
    const told = last.peek();
    setTimeout(() => {
      if (last.peek() === told) last.value = undefined;
    }, 2500);
  };
  const outcome = last.value?.of === wanted ? last.value.outcome : undefined;
  const icon = ({ copied: "check", failed: "close", idle: "copy" } as const)[outcome ?? "idle"];
  return (
    <Button icon={icon} primary={primary} onClick={copy}>
      <span aria-live="polite">{outcome ? t[outcome] : (label ?? t.copy)}</span>
    </Button>
  );
}
