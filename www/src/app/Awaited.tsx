import "./awaited.css";
import { Button } from "../ui/Button.tsx";
import { defineText, useText } from "../ui/text.ts";
import { LoadFailure, Loading } from "../viewer/LoadStatus.tsx";
import { useApp } from "./app.ts";
import { type Load, type Loader, useLoad } from "./loading.ts";

const text = defineText({ en: { cancel: "Cancel" }, ko: { cancel: "취소" } });

/** Takes the place of a mode that is not here yet. */
export function AwaitedMode({ load }: { load: Load | undefined }) {
  return (
    <div class="stage">
      <div class="stage-main awaited-mode">{load && <Status load={load} />}</div>
    </div>
  );
}

/** Stands for a dialog that is not here yet. It is no modal, so the page can be used meanwhile. */
export function AwaitedDialog({ load }: { load: Load }) {
  const { dialog } = useApp();
  const cancel = () => {
    dialog.value = undefined;
  };
  return (
    <div class="awaited-dialog">
      <Status load={load} />
      <Button icon="close" label={useText(text).cancel} onClick={cancel} />
    </div>
  );
}

/** A component that is fetched once this is rendered, and its status until then. */
export function AwaitedPart({ loader }: { loader: Loader }) {
  const load = useLoad(loader);
  return load?.Component ? <load.Component /> : load && <Status load={load} />;
}

function Status({ load: { error, retry } }: { load: Load }) {
  return error ? <LoadFailure error={error} retry={retry} /> : <Loading />;
}
