#include "game/library/songs/entry_bytes.h"

#include "game/library/storage/database.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace tutti::library {
namespace {

/// Reads what cereal's binary archive wrote. That one's own reader takes each field through a stream, which
/// is most of the time that a large library takes to open.
class MemoryArchive : public cereal::InputArchive<MemoryArchive, cereal::AllowEmptyClassElision> {
public:
    explicit MemoryArchive(std::string_view bytes) : InputArchive(this), unread_(bytes) {}

    void read(void* into, std::size_t size) {
        if (size > unread_.size()) {
            throw DatabaseError("an entry is cut short", DatabaseError::Cause::damage);
        }
        std::copy_n(unread_.data(), size, static_cast<char*>(into));
        unread_.remove_prefix(size);
    }

private:
    std::string_view unread_;
};

template <typename Number>
requires std::is_arithmetic_v<Number>
void load(MemoryArchive& archive, Number& number) {
    archive.read(&number, sizeof number);
}

template <typename Pointer>
void load(MemoryArchive& archive, cereal::BinaryData<Pointer>& bytes) {
    archive.read(bytes.data, static_cast<std::size_t>(bytes.size));
}

template <typename Size>
void load(MemoryArchive& archive, cereal::SizeTag<Size>& tag) {
    archive(tag.size);
}

template <typename Value>
void load(MemoryArchive& archive, cereal::NameValuePair<Value>& pair) {
    archive(pair.value);
}

} // namespace
} // namespace tutti::library

namespace cereal {

template <>
struct traits::detail::get_output_from_input<tutti::library::MemoryArchive> {
    using type = BinaryOutputArchive;
};

// Each record names its members once, for both directions. A change needs a new version of the index.

void serialize(auto& archive, tutti::charts::ScoringIdentity& value) {
    archive(binary_data(&value, sizeof value));
}

void serialize(auto& archive, tutti::library::ChartMode& mode) {
    archive(mode.rules, mode.hash, mode.identity);
}

void serialize(auto& archive, tutti::library::ChartEntry& chart) {
    archive(chart.file, chart.index, chart.hash, chart.unshifted_hash, chart.identity, chart.modes,
            chart.difficulty, chart.name, chart.style, chart.credit, chart.badges, chart.tier, chart.level,
            chart.rules, chart.lanes, chart.note_count, chart.length, chart.bpm_text, chart.lowest_bpm,
            chart.highest_bpm, chart.density, chart.peak_notes_per_second, chart.radar, chart.audio,
            chart.has_sound, chart.video_id);
}

void serialize(auto& archive, tutti::library::SongEntry& song) {
    archive(song.folder, song.format, song.title, song.subtitle, song.artist, song.title_translit,
            song.subtitle_translit, song.artist_translit, song.credit, song.pack, song.genre, song.origin,
            song.song_type, song.category, song.colour, song.selectable, song.basic_only, song.changed,
            song.jacket, song.banner, song.background, song.cd_title, song.preview_video, song.preview_audio,
            song.preview_start, song.preview_length, song.charts);
}

void serialize(auto& archive, tutti::library::SkippedFile& skipped) {
    archive(skipped.path, skipped.reason, skipped.is_passed_over);
}

} // namespace cereal

namespace tutti::library {
namespace {

/// It leads the bytes, since SQLite has none and cereal trusts the sizes that it reads.
std::string checksum_of(std::string_view body) {
    return fmt::format("{:016x}", std::hash<std::string_view>{}(body));
}
constexpr std::size_t checksum_size = 16;

} // namespace

template <typename Item>
std::string pack_list(const std::vector<Item>& items) {
    std::ostringstream stream;
    cereal::BinaryOutputArchive{stream}(items);
    const std::string body = stream.str();
    return checksum_of(body) + body;
}

template <typename Item>
void unpack_list(std::string_view bytes, std::vector<Item>& items) {
    const std::string_view body = bytes.substr(std::min(checksum_size, bytes.size()));
    if (!bytes.starts_with(checksum_of(body))) {
        throw DatabaseError("an entry is damaged", DatabaseError::Cause::damage);
    }
    MemoryArchive archive(body);
    cereal::size_type count = 0;
    for (archive(count); count > 0; --count) {
        archive(items.emplace_back());
    }
}

template std::string pack_list(const std::vector<SongEntry>&);
template void unpack_list(std::string_view, std::vector<SongEntry>&);
template std::string pack_list(const std::vector<SkippedFile>&);
template void unpack_list(std::string_view, std::vector<SkippedFile>&);
template std::string pack_list(const std::vector<std::string>&);
template void unpack_list(std::string_view, std::vector<std::string>&);

} // namespace tutti::library
