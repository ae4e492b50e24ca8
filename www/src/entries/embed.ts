import "../ui/base.css";
import "../viewer/viewer.css";
import "../viewer/playback/playback.css";
import "../features/figure/figure.css";
import "../features/figure/embed.css";
import { mountFigure } from "../features/figure/mount.tsx";

const container = document.getElementById("figure") ?? document.body;
const query = new URLSearchParams(location.search);

function mount(): () => void {
  return mountFigure(container, {
    puzzle: location.hash || "#",
    option: (name) => query.get(name),
    site: new URL(".", location.href).href,
  });
}

let unmount = mount();
addEventListener("hashchange", () => {
  unmount();
  unmount = mount();
});
