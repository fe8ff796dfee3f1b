#include "bake/project/report/report_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "bake/job/report_json.hpp"

namespace texelfit {
namespace {

constexpr size_t kMostEmbeddedBytes = size_t{32} << 20;

/// The files of page/.
constexpr auto kPageParts = std::to_array<Named<std::string_view>>({
#include "report_page.inc"
});

std::string_view page_part(std::string_view name) {
  return value_in(kPageParts, name).value_or("");
}

void append_base64(std::string& text, ByteView bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (size_t at = 0; at < bytes.size(); at += 3) {
    const size_t count = std::min<size_t>(3, bytes.size() - at);
    uint32_t group = 0;
    for (size_t index = 0; index < 3; ++index)
      group = group << 8 | (index < count ? bytes[at + index] : 0);
    for (size_t index = 0; index < 4; ++index)
      text += index <= count ? kDigits[group >> (18 - 6 * index) & 63] : '=';
  }
}

Json page_asset(const BuiltAsset& asset) {
  const AssetReport& report = asset.report;
  const Size size = report.outputs.empty() ? Size() : report.outputs.front().size;
  Json json{{"name", asset.name},           {"kind", asset.kind},
            {"group", asset.group},         {"format", report.formats_text()},
            {"width", size.width},          {"height", size.height},
            {"before", report.rgba8_bytes}, {"after", report.gpu_bytes()},
            {"psnr", report.psnr},          {"reason", asset.reason},
            {"notes", report.notes},        {"facts", facts_json(report.facts)},
            {"pictures", Json::array()}};
  for (const NamedBlob& picture : asset.pictures)
    json["pictures"].push_back({{"caption", picture.name}, {"id", picture.digest.hex()}});
  return json;
}

/// Safe inside a script element, whatever the files are called: no "<" is left in it.
std::string page_data(const std::string& title, std::span<const BuiltTarget> targets) {
  Json data{{"title", title}, {"targets", Json::array()}};
  for (const BuiltTarget& target : targets) {
    Json assets = Json::array();
    for (const BuiltAsset& asset : target.assets) assets.push_back(page_asset(asset));
    data["targets"].push_back({{"name", target.name},
                               {"device", name_in(kDevices, target.device)},
                               {"budget", target.budget},
                               {"assets", std::move(assets)}});
  }
  std::string escaped;
  for (const char letter : json_text(data, -1)) {
    escaped += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return escaped;
}

/// Fonts and looks, then textures from the worst up. Each picture once.
std::vector<Digest> pictures_by_urgency(std::span<const BuiltTarget> targets) {
  std::vector<const BuiltAsset*> assets;
  for (const BuiltTarget& target : targets) {
    for (const BuiltAsset& asset : target.assets) assets.push_back(&asset);
  }
  std::ranges::stable_sort(assets, {}, [](const BuiltAsset* asset) {
    return std::pair(asset->kind == "texture", asset->report.psnr);
  });
  std::set<Digest> seen;
  std::vector<Digest> pictures;
  for (const BuiltAsset* asset : assets) {
    for (const NamedBlob& picture : asset->pictures) {
      if (seen.insert(picture.digest).second) pictures.push_back(picture.digest);
    }
  }
  return pictures;
}

}  // namespace

FolderContents report_contents(const std::string& title, std::span<const BuiltTarget> targets,
                               const Cache& cache) {
  FolderContents contents;
  std::string page = fmt::format(
      "{}<style>\n{}</style>\n<script type=\"application/json\" id=\"data\">{}</script>\n",
      page_part("page.html"), page_part("page.css"), page_data(title, targets));
  size_t embedded = 0;
  for (const Digest& picture : pictures_by_urgency(targets)) {
    if (embedded >= kMostEmbeddedBytes) {
      if (cache.has_blob(picture))
        contents.files.push_back({fmt::format("report.pictures/{}.png", picture.hex()), picture});
    } else if (const Result<Bytes> png = cache.read_blob(picture)) {
      page += fmt::format(R"(<script type="text/plain" id="{}">)", picture.hex());
      append_base64(page, *png);
      page += "</script>\n";
      embedded += png->size();
    }
  }
  for (const std::string_view script :
       {"common.js", "viewer.js", "memory.js", "detail.js", "page.js"}) {
    page += fmt::format("<script>\n{}</script>\n", page_part(script));
  }
  contents.add(text_file(kReportName, page));
  return contents;
}

}  // namespace texelfit
