import type { Language } from "@codemirror/language";
import { useEffect, useState } from "preact/hooks";
import type { CodeLanguage } from "../runtimes/index.ts";

/** These are not in the languages' tables, since the backstage worker would bundle them too. */
const GRAMMARS: Record<CodeLanguage, () => Promise<Language | undefined>> = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  cpp: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  other: async () => undefined,
};

interface Outcome {
  language: CodeLanguage;
  grammar?: Language;
  error?: unknown;
}

/** Fetches a language's grammar. Until it is here the editor works, without colours. */
export function useGrammar(language: CodeLanguage) {
  const [outcome, setOutcome] = useState<Outcome>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    setOutcome(undefined);
    GRAMMARS[language]().then(
      (grammar) => isWanted && setOutcome({ language, grammar }),
      (error: unknown) => isWanted && setOutcome({ language, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [language, tries]);
  const present = outcome?.language === language ? outcome : undefined;
  return { grammar: present?.grammar, error: present?.error, retry: () => setTries(tries + 1) };
}
