#pragma once

#include <span>

#include "bake/job/option.hpp"

namespace texelfit {

/// What a command read and wrote, in the form that Make and Ninja take from a compiler.
class Depfile {
 public:
  /// --depfile and --depfile-target.
  Options options();

  void add(std::span<const Path> inputs, std::span<const Path> outputs);

  /// Does nothing unless --depfile was given and there are outputs.
  Status write() const;

 private:
  Path path_;
  std::vector<Path> targets_;
  std::vector<Path> inputs_;
  std::vector<Path> outputs_;
};

}  // namespace texelfit
