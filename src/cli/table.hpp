#pragma once

#include <string>
#include <vector>

namespace texelfit {

using TableRow = std::vector<std::string>;

/// Columns that line up, Chinese names included. The first `text_columns` are set to the left and
/// the rest, which hold figures, to the right.
std::string table_text(const std::vector<TableRow>& rows, size_t text_columns = 1);

}  // namespace texelfit
