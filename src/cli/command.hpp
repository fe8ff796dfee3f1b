#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "bake/job/option.hpp"

namespace texelfit {

class Console;
class ThreadPool;

/// One subcommand: flags in, text or JSON out.
class Command {
 public:
  struct Help {
    std::string_view name;
    std::string_view summary;
    /// Real command lines, one a line.
    std::string_view examples;
  };

  virtual ~Command() = default;

  virtual Help help() const = 0;
  /// Whether it takes --depfile.
  virtual bool bakes() const { return false; }
  /// Bound to this object's fields. --threads, --json and --quiet are added for every command.
  virtual Options options() = 0;
  virtual Status run(Console& console, const ThreadPool& pool) = 0;
};

std::vector<std::unique_ptr<Command>>& all_commands();

/// A command's file ends with `const bool kNameRegistered = register_command<NameCommand>();`.
template <class Kind>
bool register_command() noexcept {
  all_commands().push_back(std::make_unique<Kind>());
  return true;
}

}  // namespace texelfit
