#pragma once

#include <optional>
#include <string_view>

namespace texelfit {

/// A row of a table that gives an enum's values the words users write for them.
template <class Value>
struct Named {
  std::string_view name;
  Value value;
};

template <class Table, class Value>
constexpr std::string_view name_in(const Table& table, Value value) {
  for (const auto& row : table) {
    if (row.value == value) return row.name;
  }
  return {};
}

template <class Table>
constexpr auto value_in(const Table& table, std::string_view name)
    -> std::optional<decltype(table[0].value)> {
  for (const auto& row : table) {
    if (row.name == name) return row.value;
  }
  return std::nullopt;
}

}  // namespace texelfit
