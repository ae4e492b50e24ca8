import "./workbench.css";
import type { ComponentChildren } from "preact";
import { Workspace } from "../../app/Workspace.tsx";

interface Props {
  /** The choice of problem and language. */
  choice: ComponentChildren;
  editor: ComponentChildren;
  /** Three lines under the editor. */
  variables?: ComponentChildren;
  /** Progress and notices. They take their room from the editor, so that no button moves. */
  notices?: ComponentChildren;
  /** The main buttons, which share one row. */
  actions?: ComponentChildren;
  /** The last row of the code's column. */
  footer: ComponentChildren;
  /** Above the map. */
  toolbar?: ComponentChildren;
  map: ComponentChildren;
  /** Under the map. */
  deck?: ComponentChildren;
  panel: ComponentChildren;
}

/** The frame of My code: the code, the map and the panel side by side, or in one column. */
export function Workbench(props: Props) {
  const { choice, editor, variables, notices, actions, footer, toolbar, map, deck, panel } = props;
  const code = (
    <div class="workbench-code">
      <div class="workbench-choice">{choice}</div>
      <div class="workbench-editor">{editor}</div>
      {variables && <div class="workbench-variables">{variables}</div>}
      <div class="workbench-notices">{notices}</div>
      {actions && <div class="workbench-actions">{actions}</div>}
      <div class="workbench-footer">{footer}</div>
    </div>
  );
  return (
    <Workspace tools={deck} column={code} panel={panel}>
      <div class="workbench-stage">
        {toolbar && <div class="workbench-toolbar">{toolbar}</div>}
        <div class="workbench-map">{map}</div>
      </div>
    </Workspace>
  );
}
