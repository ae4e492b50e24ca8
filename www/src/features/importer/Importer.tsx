import { useApp } from "../../app/app.ts";
import { openFile } from "../../app/files.ts";
import { useWindowEvent } from "../../ui/hooks.ts";
import { isInField } from "../../ui/keys.ts";

/** Opens what is pasted or dropped anywhere outside a field. */
export function Importer() {
  const app = useApp();
  const take = (event: Event, data: DataTransfer | null) => {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet copies its cells as text and as a picture, and a dropped file may carry its path.
    const prefersFile = file && (event.type === "drop" || text === "");
    if (event.defaultPrevented || (!prefersFile && (text === "" || isInField(event)))) return;
    event.preventDefault();
    app.dialog.value = undefined;
    if (prefersFile) openFile(app, file);
    else app.open(text);
  };
  useWindowEvent("paste", (event) => take(event, event.clipboardData));
  useWindowEvent("drop", (event) => take(event, event.dataTransfer));
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") || !isInField(event)) event.preventDefault();
  });
  return null;
}
