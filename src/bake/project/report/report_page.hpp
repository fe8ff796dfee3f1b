#pragma once

#include "bake/project/output_folder.hpp"
#include "bake/project/target_build.hpp"

namespace texelfit {

inline constexpr std::string_view kReportName = "report.html";

/// One page that needs no network. The pictures of the worst assets are inside it; what would make
/// it slow to open goes into a folder beside it.
FolderContents report_contents(const std::string& title, std::span<const BuiltTarget> targets,
                               const BuildContext& context);

}  // namespace texelfit
