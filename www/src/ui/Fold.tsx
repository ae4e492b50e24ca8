import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  title: string;
  /** Shown beside the title, so that it can be read with the fold shut. */
  detail?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A section of a panel that folds away. */
export function Fold({ title, detail, open, children }: Props) {
  return (
    <details class="fold" open={open}>
      <summary>
        <Icon name="next" />
        {title}
        {detail && <span class="muted">{detail}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
