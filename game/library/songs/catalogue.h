#pragma once

#include "game/library/songs/search.h"
#include "game/library/songs/song_sort.h"

#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace tutti::library {

/// A text of songs that they can be filtered by.
enum class Facet : std::uint8_t { pack, genre, origin, song_type, category, channel };
inline constexpr std::array<std::string_view, 6> facet_names{"pack",      "genre",    "origin",
                                                             "song type", "category", "channel"};

/// The values of `Facet::channel`: songs for beginners, and songs that have a chart with the badge of that
/// name.
inline constexpr std::string_view basic_channel = "Basic";
inline constexpr std::string_view ucs_channel = "UCS";

/// Of songs.
using SongIds = std::set<std::string, std::less<>>;

/// By pack: the folders of its songs that the player has taken off the list.
using HiddenSongs = std::map<std::string, std::set<std::string>>;

inline bool is_hidden(const SongEntry& song, const HiddenSongs& hidden) {
    const auto pack = hidden.find(song.pack);
    return pack != hidden.end() && pack->second.contains(song.folder);
}

struct SongQuery {
    /// See `Search`.
    std::string text;
    SongSort sort = SongSort::title;
    /// As `Lookups::game_place` gives it.
    std::optional<std::size_t> game;
    /// One of `Catalogue::values_of` for each facet that is filtered.
    std::map<Facet, std::string> facets;
    /// If set, only these songs: `Shelf::favourites`, say.
    const SongIds* among = nullptr;

    bool operator==(const SongQuery&) const = default;
    /// Whether a chart of a song that it finds is one that its filters ask for.
    bool asks_for(const ChartEntry& chart) const;
};

/// The library's songs at one moment, in memory. Immutable, so threads may share it.
class Catalogue {
public:
    explicit Catalogue(std::vector<SongEntry> songs = {}, std::vector<SkippedFile> skipped = {});

    const std::vector<SongEntry>& songs() const { return songs_; }
    const std::vector<SkippedFile>& skipped() const { return skipped_; }

    /// Sorts the songs in every order and readies them for a search, which `find` would do as it needs to.
    void prepare() const;
    /// Quick enough for every key that is typed. The entries last as long as the catalogue.
    std::vector<const SongEntry*> find(const SongQuery& query, const Lookups& lookups) const;
    /// Null if there is no such song.
    const SongEntry* with_id(std::string_view id) const;
    /// The song of a chart file, or the first in or below a folder; else null.
    const SongEntry* at_path(const std::filesystem::path& path) const;
    /// Sorted, each once.
    std::vector<std::string> values_of(Facet facet, const HiddenSongs& hidden = {}) const;

private:
    /// Made by the first thread to ask for it.
    template <typename Value>
    struct Deferred {
        std::once_flag once;
        Value value;
    };

    struct Indices {
        Deferred<std::vector<SearchedText>> searched_texts;
        std::array<Deferred<std::vector<std::size_t>>, song_sort_names.size()> orders;
    };

    /// One for each song.
    const std::vector<SearchedText>& searched_texts() const;
    /// The places of the songs.
    const std::vector<std::size_t>& in_order(SongSort sort) const;

    std::vector<SongEntry> songs_;
    std::vector<SkippedFile> skipped_;
    std::unique_ptr<Indices> indices_ = std::make_unique<Indices>();
};

} // namespace tutti::library
