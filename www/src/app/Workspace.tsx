import type { ComponentChildren } from "preact";
import { defineText, useText } from "../ui/text.ts";
import { NoticeBar } from "./NoticeBar.tsx";

const text = defineText({ en: { panel: "Details" }, ko: { panel: "세부 정보" } });

interface Props {
  /** A bar above the map, or below it on a phone. */
  tools?: ComponentChildren;
  /** A column of the mode's own, which its styles place. On a phone it follows the map. */
  column?: ComponentChildren;
  /** Beside the map, under the answer. It scrolls. */
  panel: ComponentChildren;
  /** The map, or what takes its place. */
  children: ComponentChildren;
}

/** The frame that every mode fills. */
export function Workspace({ tools, column, panel, children }: Props) {
  const t = useText(text);
  return (
    <>
      <div class="stage">
        {tools && <div class="tools">{tools}</div>}
        <div class="stage-main">
          {children}
          <NoticeBar />
        </div>
      </div>
      {column}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls needs the focus */}
      <section class="panel" aria-label={t.panel} tabIndex={0}>
        {panel}
      </section>
    </>
  );
}
