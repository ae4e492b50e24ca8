/**
 * Edits to libc++'s headers: bounds checks that know their caller's line (see page/bounds.h), and
 * what GCC's library allows. An edit that no longer applies fails the build.
 */

type Patch = (header: string) => string;

const changed = (pattern: RegExp | string) => new Error(`libc++ no longer has ${pattern}.`);

function replace(pattern: RegExp, replacement: string): Patch {
  return (header) => {
    const patched = header.replace(pattern, replacement);
    if (patched === header) throw changed(pattern);
    return patched;
  };
}

/** What may stand between a member function's parameters and its body. */
const QUALIFIERS = "((?: const)?(?: _NOEXCEPT)?)";

const includeChecks = replace(/^#\s*include <__config>$/m, "$&\n#include <page/bounds.h>");

function checkIndex(name: string, check: string): Patch {
  const head = String.raw`(${name})\(size_(?:type|t) (__\w+)\)${QUALIFIERS}`;
  const body = `size_t $2 = __index.${check}(this->size());`;
  const define = replace(new RegExp(`${head} \\{`, "g"), `$1(__page_index __index)$3 { ${body}`);
  return (header) => define(header).replace(new RegExp(`${head};`, "g"), "$1(__page_index)$3;");
}

const SUBSCRIPT = String.raw`operator\[\]`;
const subscript = checkIndex(SUBSCRIPT, "checked");
const at = checkIndex(String.raw`\bat`, "checked_by_at");

/** A default argument goes on a function's first declaration alone. */
const ends: Patch = (header) => {
  const name = String.raw`(front|back|top|pop|pop_front|pop_back)\(\)${QUALIFIERS}`;
  const inClass = String.raw`(_LIBCPP_HIDE_FROM_ABI \w+ )${name}`;
  const body = "{ __caller.check(this->empty());";
  const withDefault = "$1$2(__page_caller __caller = {})$3";
  const declared = header
    .replace(new RegExp(`${inClass};`, "g"), `${withDefault};`)
    .replace(new RegExp(`${inClass} \\{`, "g"), `${withDefault} ${body}`);
  if (declared === header) throw changed(inClass);
  return declared.replace(
    new RegExp(`(>::)${name} \\{`, "g"),
    `$1$2(__page_caller __caller)$3 ${body}`,
  );
};

/** By the header's path in `include/c++/v1`. */
export const PATCHES: Record<string, Patch[]> = {
  "__vector/vector.h": [includeChecks, subscript, at, ends],
  "__vector/vector_bool.h": [includeChecks, subscript, at],
  array: [includeChecks, subscript, at],
  bitset: [includeChecks, subscript],
  deque: [includeChecks, subscript, at, ends],
  queue: [includeChecks, ends],
  stack: [includeChecks, ends],
  string: [includeChecks, checkIndex(SUBSCRIPT, "checked_in_string")],
  // C++20 took away `cin >> row + 1`.
  istream: [replace(/^#\s*if _LIBCPP_STD_VER >= 20$/m, "#if 0")],
  // GCC's `sort` takes an `operator<` that is not const.
  "__algorithm/comp.h": [
    replace(/\(const _Tp& __lhs, const _Up& __rhs\)/, "(_Tp&& __lhs, _Up&& __rhs)"),
  ],
};
