import { useMemo } from "preact/hooks";
import { type Kind, thumbnail } from "../../engine/tools.ts";
import { useSettings } from "../../ui/settings.ts";

interface Props {
  text: string;
  kind: Kind;
  width: number;
  height: number;
  alt?: string;
}

/** A map under its solution, drawn by the renderer that draws the board. */
export function Thumbnail({ text, kind, width, height, alt = "" }: Props) {
  const isDark = useSettings().dark.value;
  const address = useMemo(() => {
    const svg = thumbnail(text, kind, width, height, isDark);
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }, [text, kind, width, height, isDark]);
  return <img class="thumbnail" src={address} width={width} height={height} alt={alt} />;
}
