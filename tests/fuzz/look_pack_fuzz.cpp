// .txlook files. The checksum is put right, so that damaged packs reach the compositor.

#include "fuzz/fuzzer.hpp"
#include "runtime/compose/compositor.hpp"
#include "runtime/compose/hasher.hpp"
#include "runtime/compose/look_pack.hpp"

namespace texelfit {
namespace {

Bytes with_right_checksum(ByteView pack) {
  const ByteView body = pack.first(pack.size() - std::min(pack.size(), sizeof(uint64_t)));
  Hasher hasher;
  hasher.add(body);
  ByteWriter writer;
  writer.append(body);
  writer.u64(hasher.value());
  return std::move(writer).finish();
}

}  // namespace

void fuzz(ByteView input) {
  const Result<LookPack> pack = read_look_pack(with_right_checksum(input));
  if (!pack) return;
  const Result<LookPack> again = read_look_pack(write_look_pack(*pack));
  require(again && again->layers.size() == pack->layers.size(), "a pack survives rewriting");

  const Size canvas{std::min(pack->size.width, 130), std::min(pack->size.height, 40)};
  LayerStack stack = pack->stack();
  merge_layers(stack, canvas, pack->space);
  for (size_t index = 0; index < stack.size(); ++index) {
    stack[index].image = pack->layers[index].options.back().image;
  }
  merge_layers(stack, canvas, pack->space, /*premultiplied=*/true);
}

}  // namespace texelfit
