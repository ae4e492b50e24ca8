/** Defines `<gridlatch-puzzle>`. Where there is no DOM, as on a server, it does nothing. */

import { textIn } from "../features/figure/content.ts";
import figureCss from "../features/figure/figure.css?inline";
import { mountFigure } from "../features/figure/mount.tsx";
import * as slicing from "../features/figure/slicing.ts";
import baseCss from "../ui/base.css?inline";
import { OPTION_NAMES } from "../viewer/figure-options.ts";
import playbackCss from "../viewer/playback/playback.css?inline";
import smallMapsCss from "../viewer/playback/small-maps.css?inline";
import viewerCss from "../viewer/viewer.css?inline";

const TAG = "gridlatch-puzzle";

/** A shadow root keeps the post's rules out, and `all` what would be inherited from them. */
const HOST_CSS = `
  :host { display: block; margin-block: 1em }
  :host([hidden]) { display: none }
  #figure { all: initial; display: block; direction: ltr }
`;

function define(): void {
  class PuzzleElement extends HTMLElement {
    static observedAttributes = [...OPTION_NAMES, "site"];

    readonly #container = Object.assign(document.createElement("div"), { id: "figure" });
    readonly #contentChanges = new MutationObserver(() => this.#remountSoon());
    #unmount: (() => void) | undefined;
    #timer: ReturnType<typeof setTimeout> | undefined;

    constructor() {
      super();
      const style = document.createElement("style");
      style.textContent = HOST_CSS + baseCss + viewerCss + playbackCss + smallMapsCss + figureCss;
      this.attachShadow({ mode: "open" }).append(style, this.#container);
      // The parser adds the content after the element, and a framework may change it later.
      this.#contentChanges.observe(this, { childList: true, characterData: true, subtree: true });
    }

    connectedCallback(): void {
      this.#remountSoon();
    }

    disconnectedCallback(): void {
      this.#remountSoon();
    }

    attributeChangedCallback(): void {
      this.#remountSoon();
    }

    #remountSoon(): void {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#unmount?.();
        this.#unmount = this.isConnected ? this.#mount() : undefined;
      });
    }

    #mount(): () => void {
      const postLanguage = this.closest("[lang|=en], [lang|=ko]")?.getAttribute("lang") ?? null;
      return mountFigure(this.#container, {
        puzzle: textIn(this).trim(),
        option: (name) => (name === "lang" ? postLanguage : this.getAttribute(name)),
        site: siteOf(this),
        slicing: () => slicing,
      });
    }
  }
  customElements.define(TAG, PuzzleElement);
}

/** The playground that the element names, or else the one that this script came from. */
function siteOf(element: Element): string | undefined {
  const script = document.querySelector<HTMLScriptElement>(`script[src*="${TAG}.js"]`);
  const named = element.getAttribute("site") ?? (script && new URL(".", script.src).href);
  return named && /^https?:\/\//i.test(named) ? named.split("#")[0] : undefined;
}

if (typeof customElements !== "undefined" && !customElements.get(TAG)) define();
