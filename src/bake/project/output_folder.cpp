#include "bake/project/output_folder.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <unordered_set>

#include "bake/files/read.hpp"

namespace texelfit {
namespace {

constexpr std::string_view kLedgerName = ".texelfit-ledger";
constexpr std::string_view kLockName = ".texelfit-lock";

bool stays_inside(const std::string& name) {
  const Path path = path_from(name);
  return !path.has_root_path() && std::ranges::count(path, "..") == 0;
}

/// A damaged ledger counts as empty: all is written again and nothing is removed.
Ledger read_ledger(const Path& folder) {
  const Result<Bytes> bytes = read_file(folder / kLedgerName);
  return bytes ? unsealed<Ledger>(*bytes).value_or(Ledger()) : Ledger();
}

}  // namespace

void FolderContents::add(OutputFile file) {
  files.push_back({to_text(file.path), Digest::of(file.bytes)});
  in_memory[files.back().digest] = std::move(file.bytes);
}

OutputFolder::OutputFolder(Path path) : path_(std::move(path)), ledger_(read_ledger(path_)) {}

bool OutputFolder::is_current(const Digest& key, const Runner& runner) const {
  if (ledger_.key != key || ledger_.unfinished) return false;
  std::atomic<bool> current = true;
  runner.for_each(static_cast<int>(ledger_.entries.size()), [&](int index) {
    const LedgerEntry& entry = ledger_.entries[index];
    if (current && stamp_of(path_of(entry.file)) != entry.stamp && !holds(entry.file))
      current = false;
  });
  return current;
}

Result<std::vector<std::string>> OutputFolder::publish(const Digest& key,
                                                       const FolderContents& contents,
                                                       Leftovers leftovers,
                                                       const BuildContext& context) {
  TEXELFIT_ASSIGN(const FileLock lock, FileLock::acquire(path_ / kLockName));
  ledger_ = read_ledger(path_);
  if (ledger_.unfinished) sweep_temporaries();
  TEXELFIT_TRY(write_changed(contents, context));

  Ledger finished{key, false, entries_of(contents, context.runner)};
  std::unordered_set<std::string_view> wanted;
  for (const NamedBlob& file : contents.files) wanted.insert(file.name);
  std::vector<std::string> removed;
  for (const LedgerEntry& entry : ledger_.entries) {
    if (wanted.contains(entry.file.name)) continue;
    if (leftovers == Leftovers::keep) {
      finished.entries.push_back({entry.file});
    } else if (remove_if_ours(entry.file)) {
      removed.push_back(entry.file.name);
    }
  }
  ledger_ = std::move(finished);
  TEXELFIT_TRY(write_ledger());
  return removed;
}

std::vector<LedgerEntry> OutputFolder::entries_of(const FolderContents& contents,
                                                  const Runner& runner) const {
  std::vector<LedgerEntry> entries(contents.files.size());
  runner.for_each(static_cast<int>(entries.size()), [&](int index) {
    entries[index] = {contents.files[index],
                      stamp_of(path_of(contents.files[index])).value_or(FileStamp())};
  });
  return entries;
}

Status OutputFolder::write_ledger() const {
  return write_file({path_ / kLedgerName, sealed(ledger_)});
}

void OutputFolder::sweep_temporaries() const {
  std::set<Path> folders{path_};
  for (const LedgerEntry& entry : ledger_.entries) {
    if (stays_inside(entry.file.name)) folders.insert(path_of(entry.file).parent_path());
  }
  std::error_code ignored;
  for (const Path& folder : folders) {
    for (std::filesystem::directory_iterator walk(folder, ignored), end; walk != end;
         walk.increment(ignored)) {
      if (std::error_code gone; Staging::is_temporary(walk->path()))
        std::filesystem::remove(walk->path(), gone);
    }
  }
}

Status OutputFolder::write_changed(const FolderContents& contents, const BuildContext& context) {
  std::map<NamedBlob, FileStamp> written;
  for (const LedgerEntry& entry : ledger_.entries) written[entry.file] = entry.stamp;
  std::vector<NamedBlob> changed;
  for (const auto& [file, stamp] : entries_of(contents, context.runner)) {
    const auto earlier = written.find(file);
    if (earlier == written.end() || earlier->second != stamp || stamp == FileStamp())
      changed.push_back(file);
  }
  if (changed.empty()) return {};

  // Noted first, so that the next build knows these files for its own if this one is killed.
  for (const NamedBlob& file : changed) ledger_.entries.push_back({file});
  ledger_.unfinished = true;
  TEXELFIT_TRY(write_ledger());

  Staging staging;
  const auto stage = [&](const NamedBlob& file) -> Status {
    if (contents.in_memory.contains(file.digest))
      return staging.add(path_of(file), contents.in_memory.at(file.digest));
    TEXELFIT_ASSIGN(const Bytes bytes, context.cache.read_blob(file.digest).about(file.name));
    return staging.add(path_of(file), bytes);
  };
  std::vector<Status> results(changed.size());
  context.runner.for_each(static_cast<int>(changed.size()) - 1,
                          [&](int index) { results[index] = stage(changed[index]); });
  results.back() = stage(changed.back());
  for (const Status& result : results) TEXELFIT_TRY(result);
  return staging.commit(context.runner);
}

bool OutputFolder::holds(const NamedBlob& file) const {
  const Result<Bytes> bytes = read_file(path_of(file));
  return bytes && Digest::of(*bytes) == file.digest;
}

bool OutputFolder::remove_if_ours(const NamedBlob& file) const {
  if (!stays_inside(file.name)) return false;
  std::error_code error;
  if (!holds(file) || !std::filesystem::remove(path_of(file), error)) return false;
  // Folders go too, as far up as they are empty.
  for (Path folder = path_from(file.name).parent_path(); !folder.empty();
       folder = folder.parent_path()) {
    if (!is_directory(symlink_status(path_ / folder, error)) ||
        !std::filesystem::remove(path_ / folder, error))
      break;
  }
  return true;
}

}  // namespace texelfit
