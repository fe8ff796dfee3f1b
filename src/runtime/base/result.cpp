#include "runtime/base/result.hpp"

namespace texelfit {

Error Error::about(std::string_view subject) const {
  return {fault, std::string(subject).append(": ").append(message)};
}

Error usage_error(std::string message) {
  return {Fault::usage, std::move(message)};
}

Error io_error(std::string message) {
  return {Fault::io, std::move(message)};
}

Error bad_input(std::string message) {
  return {Fault::bad_input, std::move(message)};
}

Error limit_error(std::string message) {
  return {Fault::limit, std::move(message)};
}

}  // namespace texelfit
