import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { NumberField } from "../../ui/NumberField.tsx";
import { useSettings } from "../../ui/settings.ts";
import { useText } from "../../ui/text.ts";
import type { Activity } from "./backstage.ts";
import type { Checker } from "./checker.ts";
import type { Download, InPage } from "./runtimes/runtime.ts";
import { text } from "./text.ts";

interface Props {
  checker: Checker;
  inPage: InPage;
}

/** One button, so that the keyboard's focus stays on it from start to stop. */
export function SearchButton({ checker, inPage }: Props) {
  const t = useText(text);
  const isSearching = checker.isSearching.value;
  return (
    <Button
      disabled={
        !isSearching && (checker.box.isEmpty.value || checker.watcher.doing.value !== undefined)
      }
      onClick={() => (isSearching ? checker.backstage.stop() : checker.search(inPage))}
    >
      {isSearching ? t.stop : t.start}
    </Button>
  );
}

/** How far a search or a download is, or why it could not begin. */
export function SearchStatus({ checker, inPage }: Props) {
  const t = useText(text);
  const activity = checker.backstage.activity.value;
  const isShown = checker.isSearching.value || activity?.type === "loading";
  const trouble = checker.backstage.trouble.value;
  return (
    <>
      {activity && isShown && <Progress activity={activity} download={inPage.download} />}
      {!activity && !trouble && inPage.download?.isKept && <Warning download={inPage.download} />}
      {trouble && (
        <div class="callout bad stack" role="alert">
          <p>
            {t.unavailable}{" "}
            {trouble.type === "stalled" ? t.stalled : trouble.cause && `(${trouble.cause})`}
          </p>
          <Button onClick={() => checker.retry()}>{t.retry}</Button>
        </div>
      )}
    </>
  );
}

export function SearchOptions({ checker, inPage: { download } }: Props) {
  const t = useText(text);
  return (
    <>
      {download && !download.isKept && <DownloadNotice download={download} />}
      <Fold title={t.options}>
        <div class="check-options">
          <NumberField label={t.seed} value={checker.seed} least={0} most={999_999_999} />
          <Effort value={checker.effort} />
          <NumberField label={t.seconds} value={checker.seconds} least={1} most={600} />
        </div>
        <p class="muted">{t.secondsHint}</p>
        {download?.isKept && <DownloadNotice download={download} />}
      </Fold>
    </>
  );
}

/** The notice of a large download, for as long as a run would start it. */
function Warning({ download }: { download: Download }) {
  const isAhead = useSignal(false);
  useEffect(() => {
    download.isKept?.().then((isKept) => {
      isAhead.value = !isKept;
    });
  }, [download, isAhead]);
  return isAhead.value ? <DownloadNotice download={download} /> : null;
}

function DownloadNotice({ download }: { download: Download }) {
  const t = useText(text);
  const { notice } = useText(download.text);
  return (
    <p class="muted">
      {notice}{" "}
      <a href={download.licences} target="_blank" rel="noopener">
        {t.licences}
      </a>
    </p>
  );
}

function Effort({ value }: { value: Signal<number> }) {
  const t = useText(text);
  return (
    <label class="labelled">
      {t.effort}
      <select
        value={value.value}
        onChange={({ currentTarget }) => {
          value.value = Number(currentTarget.value);
        }}
      >
        {Object.entries(t.efforts).map(([percent, name]) => (
          <option key={percent} value={percent}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Progress({ activity, download }: { activity: Activity; download?: Download }) {
  const t = useText(text);
  const language = useSettings().language.value;
  let doing = t.starting;
  /** None while there is no telling how long it will take. */
  let percent: number | undefined = 0;
  if (activity.type === "searching") {
    [doing, percent] = [activity.progress.doing[language], activity.progress.percent];
  } else if (activity.type === "loading" && download) {
    const words = download.text[language];
    percent = activity.fraction < 1 ? Math.floor(activity.fraction * 100) : undefined;
    doing = percent === undefined ? words.starting : words.downloading(percent);
  }
  return (
    <label class="check-progress muted">
      <progress key={percent === undefined} max={100} value={percent} />
      {doing}
    </label>
  );
}
