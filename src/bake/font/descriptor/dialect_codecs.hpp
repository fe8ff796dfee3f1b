#pragma once

#include <string>
#include <string_view>

#include "bake/font/descriptor/descriptor.hpp"
#include "runtime/base/result.hpp"

// Each dialect's reader and writer, for the table in dialects.cpp.

namespace texelfit {

inline constexpr std::string_view kBinaryDescriptorMagic = "BMF";

Result<FontDescriptor> read_text_descriptor(std::string_view file);
Result<std::string> write_text_descriptor(const FontDescriptor& font);

Result<FontDescriptor> read_xml_descriptor(std::string_view file);
Result<std::string> write_xml_descriptor(const FontDescriptor& font);

Result<FontDescriptor> read_binary_descriptor(std::string_view file);
Result<std::string> write_binary_descriptor(const FontDescriptor& font);

Result<FontDescriptor> read_json_descriptor(std::string_view file);
Result<std::string> write_json_descriptor(const FontDescriptor& font);

}  // namespace texelfit
