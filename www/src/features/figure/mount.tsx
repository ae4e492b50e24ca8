import { effect, signal, untracked } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { attempt, loadEngine, type Phrase, Reading } from "../../engine/index.ts";
import { Settings, SettingsContext, useSettings } from "../../ui/settings.ts";
import { type FigureOptions, type OptionName, readOptions } from "../../viewer/figure-options.ts";
import { LoadFailure, Loading } from "../../viewer/LoadStatus.tsx";
import { Figure } from "./Figure.tsx";
import type * as Slicing from "./slicing.ts";
import { FigureState } from "./state.ts";
import { text } from "./text.ts";

export interface FigureSource {
  /** A link, a code or judge text. */
  puzzle: string;
  option: (name: OptionName) => string | null;
  /** The address of the playground. */
  site: string | undefined;
  /** For a wasm that lacks some problems. It gives what switches to one that has them all. */
  loadFullEngine?: () => Promise<() => void>;
  /** Likewise, it may be missing until then. */
  slicing: () => typeof Slicing | undefined;
}

/** The figures of a page share the wasm, so one retry serves them all. */
const engine = signal<{ isLoaded?: boolean; error?: unknown }>({});

async function load(): Promise<void> {
  if (engine.peek().isLoaded) return;
  engine.value = {};
  const outcome = await loadEngine().then(
    () => ({ isLoaded: true }),
    (error: unknown) => ({ error }),
  );
  if (!engine.peek().isLoaded) engine.value = outcome;
}

/** Shows a figure in `container`, or why there is none. Returns how to take it away. */
export function mountFigure(container: HTMLElement, source: FigureSource): () => void {
  const { options, ignored } = readOptions(source.option);
  const settings = new Settings(options.lang, options.theme);
  let state: FigureState | undefined;
  let isMounted = true;

  const show = (content: ComponentChildren) => {
    const framed = <Frame>{content}</Frame>;
    render(
      <SettingsContext.Provider value={settings}>{framed}</SettingsContext.Provider>,
      container,
    );
  };
  const open = () => {
    const readPuzzle = () => read(source.puzzle, options);
    const opened = attempt(readPuzzle);
    if (opened.objection) return show(<Failure cause={opened.objection.cause} />);
    if (!opened.value.isSolvable()) {
      opened.value.free();
      return openInFullEngine();
    }
    state = new FigureState(opened.value, readPuzzle);
    const { algorithm, compare } = options;
    if (algorithm && !state.chooseAlgorithm("algorithm", algorithm)) ignored.push("algorithm");
    if (compare && !state.chooseAlgorithm("compared", compare)) ignored.push("compare");
    settings.zeroBased.value = state.view.zeroBased ?? false;
    show(
      <Figure
        state={state}
        options={options}
        ignored={ignored}
        site={source.site}
        slicing={source.slicing()}
      />,
    );
  };
  const openInFullEngine = (): void => {
    showLoad(undefined, openInFullEngine);
    source.loadFullEngine?.().then(
      (switchToIt) => {
        if (!isMounted) return;
        switchToIt();
        open();
      },
      (error: unknown) => isMounted && showLoad(error, openInFullEngine),
    );
  };
  const showLoad = (error: unknown, retry: () => void) => {
    const message = text[settings.language.value].notLoaded;
    const status = error ? (
      <LoadFailure error={error} retry={retry} message={message} />
    ) : (
      <Loading />
    );
    show(<div class="figure-status">{status}</div>);
  };
  load();
  const stop = effect(() => {
    const { isLoaded, error } = engine.value;
    untracked(() => (isLoaded ? open() : showLoad(error, load)));
  });

  return () => {
    isMounted = false;
    stop();
    render(null, container);
    state?.free();
  };
}

function read(puzzle: string, { kind, caption }: FigureOptions): Reading {
  const reading = new Reading(puzzle, kind);
  try {
    if (caption !== undefined) reading.setTitle(caption);
    return reading;
  } catch (objection) {
    reading.free();
    throw objection;
  }
}

function Frame({ children }: { children: ComponentChildren }) {
  const { language, dark } = useSettings();
  return (
    <div
      class="gridlatch figure-frame"
      lang={language.value}
      data-theme={dark.value ? "dark" : "light"}
    >
      {children}
    </div>
  );
}

function Failure({ cause }: { cause: Phrase }) {
  return (
    <div class="figure-status">
      <p class="callout bad" role="alert">
        {cause[useSettings().language.value]}
      </p>
    </div>
  );
}
