import "../ui/base.css";
import "../ui/containers.css";
import "../viewer/viewer.css";
import "../app/playground.css";
import "../app/header.css";
import { render } from "preact";
import { App, AppContext, type DialogName } from "../app/app.ts";
import type { ModeName } from "../app/draft.ts";
import { Fatal } from "../app/Fatal.tsx";
import type { Loader } from "../app/loading.ts";
import { Playground } from "../app/Playground.tsx";
import { rememberedSettings } from "../app/preferences.ts";
import { isCrash, loadEngine, Reading, tourText } from "../engine/index.ts";
import { FIRST_KIND } from "../engine/tables.ts";
import { Drafts, DraftsContext } from "../features/drafts/drafts.ts";
import { ProblemTabs } from "../features/drafts/ProblemTabs.tsx";
import { SaveStatus } from "../features/drafts/SaveStatus.tsx";
import { DrawMode } from "../features/editor/DrawMode.tsx";
import { usePen } from "../features/editor/pen.tsx";
import { Importer } from "../features/importer/Importer.tsx";
import { SettingsContext } from "../ui/settings.ts";
import { canStart, freshRoot } from "./start-screen.ts";

const modes: Partial<Record<ModeName, Loader>> = {
  draw: () => DrawMode,
  steps: async () => (await import("../features/steps/index.ts")).loadStepsMode(),
  compare: async () => (await import("../features/compare/index.ts")).loadCompareMode(),
  ask: async () => (await import("../features/ask/index.ts")).loadAskMode(),
  play: async () => (await import("../features/play/index.ts")).loadPlayMode(),
  check: async () => (await import("../features/check/index.ts")).loadCheckMode(usePen),
};

const dialogs: Partial<Record<DialogName, Loader>> = {
  examples: async () => (await import("../features/examples/index.ts")).loadExamplesDialog(),
  drafts: async () => (await import("../features/drafts/DraftsDialog.tsx")).DraftsDialog,
  share: async () => (await import("../features/share/ShareDialog.tsx")).ShareDialog,
  help: async () => (await import("../features/help/HelpDialog.tsx")).HelpDialog,
  shortcuts: async () => (await import("../features/help/ShortcutsDialog.tsx")).ShortcutsDialog,
};

const settings = rememberedSettings();
document.documentElement.dataset.theme = settings.dark.value ? "dark" : "light";

/** Replaces the page without unmounting it, which would call into the broken wasm. */
function showFatal(cause: "load" | "crash"): void {
  render(<Fatal cause={cause} language={settings.language.value} />, freshRoot());
}

async function start(): Promise<void> {
  try {
    await loadEngine();
  } catch {
    return showFatal("load");
  }
  const app = new App(settings, new Reading(tourText(FIRST_KIND), FIRST_KIND));
  const drafts = new Drafts(app);
  const stopOnCrash = (thrown: unknown) => {
    if (!isCrash(thrown)) return;
    drafts.stop();
    showFatal("crash");
  };
  addEventListener("error", ({ error }) => stopOnCrash(error));
  addEventListener("unhandledrejection", ({ reason }) => stopOnCrash(reason));
  await drafts.start();

  render(
    <SettingsContext.Provider value={settings}>
      <AppContext.Provider value={app}>
        <DraftsContext.Provider value={drafts}>
          <Playground
            modes={modes}
            dialogs={dialogs}
            tabs={<ProblemTabs />}
            status={<SaveStatus />}
          />
          <Importer />
        </DraftsContext.Provider>
      </AppContext.Provider>
    </SettingsContext.Provider>,
    freshRoot(),
  );
}

if (canStart) start();
