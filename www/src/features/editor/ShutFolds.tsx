/**
 * The folds that start shut. The first answer does not wait for what they hold, but it is fetched
 * without being asked for, so that editing goes on if the connection drops.
 */

import { AwaitedPart } from "../../app/Awaited.tsx";
import { useApp } from "../../app/app.ts";
import { PROBLEMS } from "../../engine/tables.ts";
import { Fold } from "../../ui/Fold.tsx";
import { useText } from "../../ui/text.ts";
import { text } from "./text.ts";

const contents = () => import("./folds/index.ts");
const loadHeldKeys = async () => (await contents()).HeldKeys;
const loadShape = async () => (await contents()).ShapeControls;
const loadCases = async () => (await contents()).CaseControls;
const loadConvert = async () => (await contents()).ConvertControls;
const loadRules = async () => (await contents()).Rules;

export function EditingFolds() {
  const t = useText(text);
  const { kind, held, size, cases } = useApp().session.facts.value;
  return (
    <>
      {PROBLEMS[kind].holdsKeys && (
        <Fold title={t.held} detail={held.length > 12 ? `${held.slice(0, 11)}…` : held || t.none}>
          <AwaitedPart loader={loadHeldKeys} />
        </Fold>
      )}
      <Fold title={t.size} detail={`${size.height} × ${size.width}`}>
        <AwaitedPart loader={loadShape} />
      </Fold>
      <Fold title={t.cases} detail={cases.toLocaleString("en")}>
        <AwaitedPart loader={loadCases} />
      </Fold>
      <Fold title={t.convert}>
        <AwaitedPart loader={loadConvert} />
      </Fold>
    </>
  );
}

export function RulesFold() {
  return (
    <Fold title={useText(text).rules}>
      <AwaitedPart loader={loadRules} />
    </Fold>
  );
}
