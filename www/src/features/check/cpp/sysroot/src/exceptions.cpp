// `throw` and `catch`, on WebAssembly's exception handling. The toolchain's libc++abi was built
// without them. The names and the table's layout are those of the Itanium C++ ABI.

#include <bits/stdc++.h>
#include <page/host.h>

// The tag that Clang's `throw` and `catch` instructions name.
asm(".tagtype __cpp_exception i32\n.globl __cpp_exception\n__cpp_exception:");

namespace {

// Lies just before the object thrown.
struct alignas(16) Thrown {
  const std::type_info *type;
  void *(*destroy)(void *);
  // The part of the object that the handler asked for.
  void *caught;
  Thrown *outer;
  int handlers;
  bool is_flying;

  void *object() { return this + 1; }
};

Thrown *being_handled;

// The virtual functions of libc++abi's private `__shim_type_info`.
struct HandlerType : std::type_info {
  virtual void unused() const;
  virtual void unused_too() const;
  virtual bool can_catch(const std::type_info *thrown, void *&object) const;
};

// A null type is `catch (...)`.
bool catches(const std::type_info *type, Thrown *thrown) {
  thrown->caught = thrown->object();
  return !type || static_cast<const HandlerType *>(type)->can_catch(thrown->type, thrown->caught);
}

int read_leb128(const uint8_t *&at, bool is_signed = false) {
  int value = 0, shift = 0;
  do {
    value |= (*at & 0x7f) << shift;
    shift += 7;
  } while (*at++ & 0x80);
  return is_signed && at[-1] & 0x40 ? value | -(1 << shift) : value;
}

// The number of the first handler at a landing pad that takes the exception, or 0.
int choose_handler(const uint8_t *table, int landing_pad, Thrown *thrown) {
  constexpr uint8_t OMITTED = 0xff;
  const uint8_t *at = table + 2;
  if (table[1] == OMITTED) return 0;
  int to_types = read_leb128(at);
  auto types = reinterpret_cast<const std::type_info *const *>(at + to_types);
  int to_actions = read_leb128(++at);
  const uint8_t *actions = at + to_actions;

  int first_action = 0;
  for (int pad = 0; pad <= landing_pad; pad++) {
    read_leb128(at);
    first_action = read_leb128(at);
  }
  for (at = first_action ? actions + first_action - 1 : nullptr; at;) {
    int handler = read_leb128(at, true);
    if (handler > 0 && catches(types[-handler], thrown)) return handler;
    const uint8_t *link = at;
    int to_next = read_leb128(link, true);
    at = to_next ? at + to_next : nullptr;
  }
  return 0;
}

[[noreturn]] void launch(Thrown *thrown) {
  bool is_standard = catches(&typeid(std::exception), thrown);
  auto what = is_standard ? static_cast<std::exception *>(thrown->caught)->what() : "";
  __page_throwing(thrown->type->name(), what);
  thrown->caught = thrown->object();
  thrown->is_flying = true;
  __builtin_wasm_throw(0, thrown);
}

}  // namespace

extern "C" {

struct {
  int landing_pad;
  const uint8_t *table;
  int handler;
} __wasm_lpad_context;

int _Unwind_CallPersonality(void *thrown) {
  auto &[landing_pad, table, handler] = __wasm_lpad_context;
  handler = choose_handler(table, landing_pad, static_cast<Thrown *>(thrown));
  return 0;
}

void *__cxa_allocate_exception(size_t size) {
  return (new (std::malloc(sizeof(Thrown) + size)) Thrown{})->object();
}

void __cxa_free_exception(void *object) { std::free(static_cast<Thrown *>(object) - 1); }

void __cxa_throw(void *object, std::type_info *type, void *(*destroy)(void *)) {
  Thrown *thrown = static_cast<Thrown *>(object) - 1;
  thrown->type = type;
  thrown->destroy = destroy;
  launch(thrown);
}

void __cxa_rethrow() {
  if (!being_handled) std::terminate();
  launch(being_handled);
}

void *__cxa_get_exception_ptr(void *thrown) { return static_cast<Thrown *>(thrown)->caught; }

void *__cxa_begin_catch(void *exception) {
  auto thrown = static_cast<Thrown *>(exception);
  if (thrown->handlers++ == 0) thrown->outer = std::exchange(being_handled, thrown);
  thrown->is_flying = false;
  return thrown->caught;
}

void __cxa_end_catch() {
  Thrown *thrown = being_handled;
  if (!thrown || --thrown->handlers > 0) return;
  being_handled = thrown->outer;
  if (thrown->is_flying) return;
  if (thrown->destroy) thrown->destroy(thrown->object());
  std::free(thrown);
}

// Where the compiled part of libc++ would throw, as in `stoi`, it calls this instead. It is defined
// by its mangled name because the header declares it `noexcept`.
[[noreturn]] void throw_for_library(const char *format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void throw_for_library(const char *format, ...) {
  va_list details;
  va_start(details, format);
  std::string_view message = format;
  const char *what = message.ends_with("\"%s\"") ? va_arg(details, const char *) : format;
  if (message.starts_with("out_of_range")) throw std::out_of_range(what);
  if (message.starts_with("invalid_argument")) throw std::invalid_argument(what);
  if (message.starts_with("length_error")) throw std::length_error(what);
  if (message.starts_with("bad_alloc")) throw std::bad_alloc();
  if (message.starts_with("overflow_error")) throw std::overflow_error(what);
  if (message.starts_with("terminate")) std::abort();
  __page_lack(message.starts_with("system_error") ? "threads" : "an exception of the library");
}
}
