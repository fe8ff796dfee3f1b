#include "bake/project/report/report_page.hpp"

#include <fmt/format.h>
#include <modp_b64.h>

#include <algorithm>
#include <set>

#include "bake/project/manifest.hpp"

namespace texelfit {
namespace {

constexpr size_t kMostEmbeddedBytes = size_t{24} << 20;

/// The files of page/.
constexpr auto kPageParts = std::to_array<Named<std::string_view>>({
#include "report_page.inc"
});

std::string_view page_part(std::string_view name) {
  return value_in(kPageParts, name).value_or("");
}

std::string base64_of(ByteView bytes) {
  std::string text(modp_b64_encode_len(bytes.size()), '\0');
  text.resize(
      modp_b64_encode(text.data(), reinterpret_cast<const char*>(bytes.data()), bytes.size()));
  return text;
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
std::string page_data(const std::string& title, std::span<const BuiltTarget> targets,
                      const Runner& runner) {
  std::vector<std::string> entries;
  for (const BuiltTarget& target : targets) {
    const Json head{{"name", target.name},
                    {"device", name_in(kDevices, target.device)},
                    {"budget", target.budget}};
    entries.push_back(json_with_assets(head, target.assets, page_asset, runner));
  }
  std::string data =
      fmt::format(R"({{"title":{},"targets":[{}]}})", json_text(title), fmt::join(entries, ","));
  for (size_t at = data.find('<'); at != std::string::npos; at = data.find('<', at))
    data.replace(at, 1, "\\u003c");
  return data;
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

std::string picture_element(const Digest& picture, const Cache& cache) {
  const Result<Bytes> png = cache.read_blob(picture);
  return png ? fmt::format("<script type=\"text/plain\" id=\"{}\">{}</script>\n", picture.hex(),
                           base64_of(*png))
             : "";
}

Bytes concatenated(std::span<const std::string> parts) {
  size_t total = 0;
  for (const std::string& part : parts) total += part.size();
  ByteWriter out;
  out.reserve(total);
  for (const std::string& part : parts) out.append(bytes_of(part));
  return std::move(out).finish();
}

}  // namespace

FolderContents report_contents(const std::string& title, std::span<const BuiltTarget> targets,
                               const BuildContext& context) {
  const std::vector<Digest> pictures = pictures_by_urgency(targets);
  std::vector<size_t> sizes(pictures.size());
  context.runner.for_each(static_cast<int>(pictures.size()), [&](int index) {
    sizes[index] = context.cache.blob_bytes(pictures[index]);
  });

  FolderContents contents;
  size_t embedded_bytes = 0;
  int embedded = 0;
  for (size_t index = 0; index < pictures.size(); ++index) {
    if (embedded_bytes < kMostEmbeddedBytes) {
      embedded_bytes += sizes[index];
      ++embedded;
    } else if (sizes[index] > 0) {
      contents.files.push_back(
          {fmt::format("report.pictures/{}.png", pictures[index].hex()), pictures[index]});
    }
  }

  std::vector<std::string> parts(embedded);
  context.runner.for_each(
      embedded, [&](int index) { parts[index] = picture_element(pictures[index], context.cache); });
  parts.insert(
      parts.begin(),
      fmt::format(
          "{}<style>\n{}</style>\n<script type=\"application/json\" id=\"data\">{}</script>\n",
          page_part("page.html"), page_part("page.css"),
          page_data(title, targets, context.runner)));
  for (const std::string_view script :
       {"common.js", "viewer.js", "memory.js", "detail.js", "page.js"}) {
    parts.push_back(fmt::format("<script>\n{}</script>\n", page_part(script)));
  }
  contents.add({kReportName, concatenated(parts)});
  return contents;
}

}  // namespace texelfit
