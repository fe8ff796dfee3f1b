#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace texelfit {

/// What went wrong. The values are the tool's exit codes.
enum class Fault {
  usage = 1,
  io = 2,
  bad_input = 3,
  /// A quality, page, sampler or memory limit cannot be met.
  limit = 4,
};

/// A message names the cause and, where there is one, the remedy.
struct Error {
  Fault fault = Fault::usage;
  std::string message;

  /// The same error with its subject, usually a file, in front.
  [[nodiscard]] Error about(std::string_view subject) const;
};

Error usage_error(std::string message);
Error io_error(std::string message);
Error bad_input(std::string message);
Error limit_error(std::string message);

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result() = default;
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  const Error& error() const { return std::get<Error>(state_); }

  T& operator*() & { return std::get<T>(state_); }
  const T& operator*() const& { return std::get<T>(state_); }
  T&& operator*() && { return std::get<T>(std::move(state_)); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  /// Names the subject of an error; a value passes through.
  Result about(std::string_view subject) && {
    if (*this) return std::move(*this);
    return error().about(subject);
  }

 private:
  std::variant<T, Error> state_;
};

/// Success is `return {};`.
using Status = Result<std::monostate>;

}  // namespace texelfit

/// Returns the error of `expression`, if it has one, from the enclosing function.
#define TEXELFIT_TRY(expression)                                        \
  do {                                                                  \
    if (const auto& tried = (expression); !tried) return tried.error(); \
  } while (false)

/// Like TEXELFIT_TRY, and moves the value into `target`, which may be a declaration.
#define TEXELFIT_ASSIGN(target, expression) \
  TEXELFIT_ASSIGN_VIA(TEXELFIT_JOIN(result_, __LINE__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): declarations cannot stand in parentheses
#define TEXELFIT_ASSIGN_VIA(result, target, expression) \
  auto result = (expression);                           \
  if (!result) return result.error();                   \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)

#define TEXELFIT_JOIN(left, right) TEXELFIT_JOIN_EXPANDED(left, right)
#define TEXELFIT_JOIN_EXPANDED(left, right) left##right
