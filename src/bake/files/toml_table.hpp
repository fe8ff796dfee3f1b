#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "bake/files/path.hpp"
#include "runtime/base/result.hpp"

namespace texelfit {

/// A value of a TOML file that knows where it was written, so that every error gives file and line.
struct TomlValue {
  enum class Kind { boolean, integer, number, text, list, table };

  Kind kind = Kind::table;
  /// A list's items carry the list's key.
  std::string key;
  /// A scalar as it would be written on a command line.
  std::string text;
  double number = 0;
  /// A list's items, or a table's values in the file's order.
  std::vector<TomlValue> items;
  std::shared_ptr<const Path> file;
  int line = 1;

  /// "face.toml:12"
  std::string where() const;
  Error error(std::string_view message) const;

  /// A table's value, or null.
  const TomlValue* find(std::string_view name) const;
  Result<const TomlValue*> require(std::string_view name) const;
  /// Refuses a table that has any other key, and suggests the nearest known one.
  Status check_keys(std::span<const std::string_view> known) const;
  Status check_keys(std::initializer_list<std::string_view> known) const;
  /// Refuses a file whose `version` is later than `newest`.
  Status check_version(int newest) const;

  Result<bool> as_boolean() const;
  Result<int> as_integer(int least, int most) const;
  Result<double> as_number(double least, double most) const;
  Result<std::string> as_text() const;
  /// Relative to the file.
  Result<Path> as_path() const;
  /// A single value counts as a list of one.
  std::span<const TomlValue> as_list() const;
  /// The tables of `[[key]]`.
  Result<std::span<const TomlValue>> as_tables() const;
};

/// The file's root table.
Result<TomlValue> read_toml(const Path& path);
Result<TomlValue> parse_toml(std::string_view text, const Path& path);

}  // namespace texelfit
