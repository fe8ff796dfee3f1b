#include "bake/files/text.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace texelfit {
namespace {

std::string converter_name(std::string_view encoding) {
  const std::string name = ascii_lower(encoding);
  if (name.empty()) return "UTF-8";
  // Files labelled GB2312 or GBK often hold characters of the later, compatible standard.
  return name == "gb2312" || name == "gbk" ? "GB18030" : std::string(encoding);
}

size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    size_t diagonal = row[0]++;
    for (size_t column = 1; column < row.size(); ++column) {
      const size_t replace = diagonal + (letter == other[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replace, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Result<std::string> decode_text(ByteView bytes, std::string_view encoding,
                                std::string_view remedy) {
  const std::string_view input = text_of(bytes);
  UErrorCode status = U_ZERO_ERROR;
  int32_t mark_bytes = 0;
  const char* marked = ucnv_detectUnicodeSignature(input.data(), static_cast<int32_t>(input.size()),
                                                   &mark_bytes, &status);
  const std::string name = marked != nullptr ? marked : converter_name(encoding);

  status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  if (U_FAILURE(status)) {
    return usage_error(
        fmt::format("'{}' is not a known encoding; try gb18030, big5, shift_jis, "
                    "euc-kr, utf-16le or windows-1252",
                    encoding));
  }
  if (input.empty()) return std::string();

  // No encoding gives more than two UTF-16 units for a byte.
  std::u16string units(2 * input.size(), u'\0');
  char16_t* written = units.data();
  const char* read = input.data() + mark_bytes;
  ucnv_toUnicode(converter.getAlias(), &written, units.data() + units.size(), &read,
                 input.data() + input.size(), nullptr, 1, &status);
  if (U_FAILURE(status)) {
    std::array<char, 32> bad_bytes{};
    auto bad_count = static_cast<int8_t>(bad_bytes.size());
    status = U_ZERO_ERROR;
    ucnv_getInvalidChars(converter.getAlias(), bad_bytes.data(), &bad_count, &status);
    return bad_input(fmt::format("it is not {} text at byte offset {}; {}", name,
                                 read - input.data() - bad_count, remedy));
  }

  std::string text;
  icu::UnicodeString(0, units.data(), static_cast<int32_t>(written - units.data()))
      .toUTF8String(text);
  if (const size_t zero = text.find('\0'); zero != std::string::npos) {
    return bad_input(
        fmt::format("it has a NUL at byte offset {}, as UTF-16 without a byte-order "
                    "mark or a binary file would; {}",
                    zero, remedy));
  }
  return text;
}

Result<std::string> read_text(const Path& path, std::string_view encoding,
                              std::string_view remedy) {
  TEXELFIT_ASSIGN(const Bytes bytes, read_file(path, kMaxTextBytes));
  return decode_text(bytes, encoding, remedy).about(to_text(path));
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string suggest(std::string_view word, std::span<const std::string_view> known) {
  const std::string lower = ascii_lower(word);
  std::string_view nearest;
  size_t least = std::max<size_t>(2, word.size() / 3) + 1;
  for (const std::string_view candidate : known) {
    if (const size_t distance = edit_distance(lower, candidate); distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  if (!nearest.empty()) return fmt::format("did you mean '{}'?", nearest);
  return fmt::format("use one of: {}", fmt::join(known, ", "));
}

}  // namespace texelfit
