/** What the shut folds of the panel hold. */

import "./folds.css";

export { CaseControls } from "./CaseControls.tsx";
export { ConvertControls } from "./ConvertControls.tsx";
export { HeldKeys } from "./HeldKeys.tsx";
export { Rules } from "./Rules.tsx";
export { ShapeControls } from "./ShapeControls.tsx";
