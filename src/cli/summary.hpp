#pragma once

#include <string>

#include "cli/console.hpp"

// Reports as people and programs read them.

namespace texelfit {

std::string facts_text(const Facts& facts);

/// A row for each asset: GPU bytes before and after, and quality.
std::string summary_table(const BakeReport& report);
Json report_json(const BakeReport& report);

}  // namespace texelfit
