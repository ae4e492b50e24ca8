import { useApp } from "../../../app/app.ts";
import { RULES } from "../../../engine/tables.ts";
import { useText } from "../../../ui/text.ts";

export function Rules() {
  return <p>{useText(RULES)[useApp().kind.value]}</p>;
}
