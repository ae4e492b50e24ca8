/** The command lines. WASI cannot start processes, so Clang's driver is bypassed with `-cc1`. */

/** Also how the source file's name ends. */
export type Dialect = "c" | "cpp";

export const STACK_BYTES = 64 * 2 ** 20;

const words = (text: string) => text.trim().split(/\s+/);

const TARGET = words(`
  -cc1 -triple wasm32-unknown-wasip1 -fgnuc-version=4.2.1 -fvisibility=hidden -mconstructor-aliases
  -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -DONLINE_JUDGE
  -O1 -disable-free -disable-llvm-verifier -discard-value-names
`);

/** Where the standard leaves the result open, these give what GCC's code mostly does. */
const LIKE_GCC = words(`
  -fwrapv -relaxed-aliasing -fno-finite-loops
  -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8
`);

/** src/checks.c gets the reports. The library is left out, since its line numbers would not help. */
const CHECKS = words(`
  -fsanitize=array-bounds,null,integer-divide-by-zero,return -fsanitize-recover=array-bounds,null
  -fsanitize-ignorelist=/usr/src/unchecked.txt
`);

/** Clang makes errors of some warnings that GCC does not. Those left on are acted on. */
const MESSAGES = words(`
  -Wno-everything -Wformat -Wuninitialized -Wshift-count-overflow -Wconstant-conversion
  -Wunicode-whitespace
  -ferror-limit 100 -fdiagnostics-parseable-fixits
`);

/** C++20 with what it dropped put back, so that one build takes a program for any standard before. */
const CPP = words(`
  -std=gnu++20 -fno-char8_t -fcxx-exceptions -fexceptions -internal-isystem /usr/include/c++/v1
  -D_GNU_SOURCE -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
  -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS -D_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS
`);

const C_HEADERS = words(
  "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1",
);

export const EXCEPTIONS = words(`
  -target-feature +exception-handling -exception-model=wasm -mllvm -wasm-enable-eh
`);

/** For a program with no `catch`, which compiles faster if nothing has to be unwound. */
export const NO_UNWINDING = ["-fignore-exceptions"];

export const compileFlags = (dialect: Dialect) => [
  "clang",
  ...TARGET,
  ...(dialect === "cpp" ? CPP : ["-std=gnu17"]),
  ...C_HEADERS,
  ...LIKE_GCC,
  ...CHECKS,
  ...MESSAGES,
];

/** With the stack first in memory, its overflow traps instead of overwriting the globals. */
export const linkFlags = (dialect: Dialect, objects: string[]) =>
  words(`
    wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o ${objects.join(" ")}
    ${dialect === "cpp" ? "-lc++ -lc++abi --wrap=_ZNSt3__28ios_base15sync_with_stdioEb" : ""}
    -lwasi-emulated-mman -lwasi-emulated-process-clocks -lwasi-emulated-signal
    -lc-printscan-long-double -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
    --wrap=abort --wrap=sbrk --stack-first -z stack-size=${STACK_BYTES} --export=__stack_pointer
    --strip-debug --no-demangle --fatal-warnings
  `);
