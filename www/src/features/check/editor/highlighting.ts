import { syntaxHighlighting } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";

/** Gives tokens the classes that editor.css colours, so that a change of theme needs no script. */
export const highlighting = syntaxHighlighting(
  tagHighlighter([
    { tag: [tags.keyword, tags.processingInstruction], class: "token-keyword" },
    { tag: [tags.string, tags.character, tags.regexp], class: "token-string" },
    { tag: [tags.number, tags.bool, tags.null, tags.escape], class: "token-constant" },
    { tag: tags.comment, class: "token-comment" },
    {
      tag: [
        tags.function(tags.variableName),
        tags.function(tags.definition(tags.variableName)),
        tags.function(tags.propertyName),
        tags.className,
        tags.typeName,
      ],
      class: "token-name",
    },
  ]),
);
