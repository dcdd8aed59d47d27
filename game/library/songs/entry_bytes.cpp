#include "game/library/songs/entry_bytes.h"

#include "game/library/storage/database.h"

#include <cstring>

namespace tutti::library {
namespace {

template <typename Value, typename Record>
concept Is = std::same_as<std::remove_const_t<Value>, Record>;

// Each record names its members once, for both directions. A change needs a new version of the index.

void transfer(auto& archive, Is<ChartMode> auto& mode) {
    archive(mode.rules, mode.hash);
}

void transfer(auto& archive, Is<ChartEntry> auto& chart) {
    archive(chart.file, chart.index, chart.hash, chart.modes, chart.difficulty, chart.name, chart.style,
            chart.credit, chart.badges, chart.tier, chart.level, chart.rules, chart.lanes, chart.note_count,
            chart.length, chart.bpm_text, chart.lowest_bpm, chart.highest_bpm, chart.density,
            chart.peak_notes_per_second, chart.radar, chart.audio, chart.has_sound, chart.video_id);
}

void transfer(auto& archive, Is<SongEntry> auto& song) {
    archive(song.folder, song.format, song.title, song.subtitle, song.artist, song.title_translit,
            song.subtitle_translit, song.artist_translit, song.credit, song.pack, song.genre, song.origin,
            song.song_type, song.category, song.colour, song.selectable, song.changed, song.jacket,
            song.banner, song.background, song.cd_title, song.preview_video, song.preview_audio,
            song.preview_start, song.preview_length, song.charts);
}

void transfer(auto& archive, Is<SkippedFile> auto& skipped) {
    archive(skipped.path, skipped.reason);
}

using PackedSize = std::uint32_t;

struct Packer {
    std::string bytes;

    void operator()(const auto&... values) { (put(values), ...); }

    void put(const std::string& text) {
        put(static_cast<PackedSize>(text.size()));
        bytes += text;
    }

    template <typename Value>
    void put(const std::optional<Value>& value) {
        (*this)(value.has_value(), value.value_or(Value{}));
    }

    template <typename Item>
    void put(const std::vector<Item>& items) {
        put(static_cast<PackedSize>(items.size()));
        for (const Item& item : items) {
            put(item);
        }
    }

    template <typename Value>
    void put(const Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            transfer(*this, value);
        }
    }
};

struct Unpacker {
    std::string_view rest;

    void operator()(auto&... values) { (get(values), ...); }

    void get(std::string& text) { text = take(next<PackedSize>()); }

    template <typename Value>
    void get(std::optional<Value>& value) {
        const bool is_set = next<bool>();
        const auto stored = next<Value>();
        value = is_set ? std::optional(stored) : std::nullopt;
    }

    template <typename Item>
    void get(std::vector<Item>& items) {
        const auto count = next<PackedSize>();
        if (items.empty()) {
            items.reserve(std::min<std::size_t>(count, rest.size()));
        }
        for (PackedSize index = 0; index < count; ++index) {
            get(items.emplace_back());
        }
    }

    template <typename Value>
    void get(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            std::memcpy(&value, take(sizeof value).data(), sizeof value);
        } else {
            transfer(*this, value);
        }
    }

    template <typename Value>
    Value next() {
        Value value{};
        get(value);
        return value;
    }

    std::string_view take(std::size_t size) {
        if (size > rest.size()) {
            throw DatabaseError("an entry is damaged", true);
        }
        const std::string_view taken = rest.substr(0, size);
        rest.remove_prefix(size);
        return taken;
    }
};

/// A checksum leads, since SQLite has none and the bytes become enumerations unchecked.
std::string packed(const auto& list) {
    Packer body;
    body(list);
    Packer whole;
    whole(std::hash<std::string_view>{}(body.bytes));
    return whole.bytes + body.bytes;
}

void unpack(std::string_view bytes, auto& list) {
    Unpacker unpacker{bytes};
    if (const auto checksum = unpacker.next<std::size_t>();
        checksum != std::hash<std::string_view>{}(unpacker.rest)) {
        throw DatabaseError("an entry is damaged", true);
    }
    unpacker(list);
}

} // namespace

std::string pack_list(const std::vector<SongEntry>& songs) {
    return packed(songs);
}

std::string pack_list(const std::vector<SkippedFile>& skipped) {
    return packed(skipped);
}

std::string pack_list(const std::vector<std::string>& texts) {
    return packed(texts);
}

void unpack_list(std::string_view bytes, std::vector<SongEntry>& songs) {
    unpack(bytes, songs);
}

void unpack_list(std::string_view bytes, std::vector<SkippedFile>& skipped) {
    unpack(bytes, skipped);
}

void unpack_list(std::string_view bytes, std::vector<std::string>& texts) {
    unpack(bytes, texts);
}

} // namespace tutti::library
