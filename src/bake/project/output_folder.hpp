#pragma once

#include <map>

#include "bake/project/assets/built_asset.hpp"

namespace texelfit {

struct LedgerEntry {
  NamedBlob file;
  /// Blank until the file is known to be in place.
  FileStamp stamp;
};

/// What builds have written to a folder. It is the only licence to remove anything.
struct Ledger {
  /// Of the build that last finished here.
  Digest key;
  bool unfinished = false;
  std::vector<LedgerEntry> entries;
};

auto fields(Is<LedgerEntry> auto& entry) {
  return std::tie(entry.file, entry.stamp);
}
auto fields(Is<Ledger> auto& ledger) {
  return std::tie(ledger.key, ledger.unfinished, ledger.entries);
}

/// What a folder should hold. Each file is a blob of the cache, unless it was added from memory.
struct FolderContents {
  std::vector<NamedBlob> files;
  std::map<Digest, Bytes> in_memory;

  void add(OutputFile file);
};

/// A folder that is kept in step with a list of cached files.
class OutputFolder {
 public:
  enum class Leftovers { remove, keep };

  explicit OutputFolder(Path path);

  const Digest& key() const { return ledger_.key; }

  /// Whether the build of `key` finished here, and all its files are as it left them.
  bool is_current(const Digest& key, const Runner& runner) const;

  /// Writes the files that differ, all or none, and the last one last. Gives the names of the
  /// earlier outputs that it removed; one that somebody has changed since is theirs, and stays.
  Result<std::vector<std::string>> publish(const Digest& key, const FolderContents& contents,
                                           Leftovers leftovers, const BuildContext& context);

 private:
  Path path_of(const NamedBlob& file) const { return path_ / path_from(file.name); }
  /// With the stamps that the files have now.
  std::vector<LedgerEntry> entries_of(const FolderContents& contents, const Runner& runner) const;
  Status write_ledger() const;
  void sweep_temporaries() const;
  Status write_changed(const FolderContents& contents, const BuildContext& context);
  bool holds(const NamedBlob& file) const;
  bool remove_if_ours(const NamedBlob& file) const;

  Path path_;
  Ledger ledger_;
};

}  // namespace texelfit
