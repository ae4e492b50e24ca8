import "../ui/base.css";
import "../viewer/viewer.css";
import "../viewer/playback/playback.css";
import "../features/figure/figure.css";
import "../features/figure/embed.css";
import { loadFullEngine } from "../engine/embed.ts";
import { mountFigure } from "../features/figure/mount.tsx";
import { canStart, freshRoot } from "./start-screen.ts";

let slicing: typeof import("./embed-slicing.ts") | undefined;

async function loadTheRest() {
  const [switchToIt, loaded] = await Promise.all([loadFullEngine(), import("./embed-slicing.ts")]);
  slicing = loaded;
  return switchToIt;
}

function start(): void {
  const container = Object.assign(freshRoot(), { id: "figure" });
  const query = new URLSearchParams(location.search);
  const mount = () =>
    mountFigure(container, {
      puzzle: location.hash || "#",
      option: (name) => query.get(name),
      site: new URL(".", location.href).href,
      loadFullEngine: loadTheRest,
      slicing: () => slicing,
    });

  let unmount = mount();
  addEventListener("pagehide", ({ persisted }) => persisted || unmount());
  addEventListener("hashchange", () => {
    unmount();
    unmount = mount();
  });
}

if (canStart) start();
