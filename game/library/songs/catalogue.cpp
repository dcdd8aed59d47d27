#include "game/library/songs/catalogue.h"

#include "engine/base/text.h"
#include "game/library/songs/fold_text.h"
#include "game/library/songs/real_path.h"

#include <algorithm>
#include <numeric>

namespace tutti::library {
namespace {

bool is_ucs(const ChartEntry& chart) {
    return std::ranges::count(chart.badges, ucs_channel) > 0;
}

/// A song may be in both channels. Any value may be empty.
std::array<std::string_view, 2> values_in(const SongEntry& song, Facet facet) {
    if (facet == Facet::channel) {
        return {song.basic_only ? basic_channel : "",
                std::ranges::any_of(song.charts, is_ucs) ? ucs_channel : ""};
    }
    constexpr std::array members{&SongEntry::pack, &SongEntry::genre, &SongEntry::origin,
                                 &SongEntry::song_type, &SongEntry::category};
    return {song.*members.at(static_cast<std::size_t>(facet))};
}

template <typename Value>
Value highest_of(const SongEntry& song, Value ChartEntry::*member) {
    return *std::ranges::max_element(song.charts, {}, member).*member;
}

using SortKey = std::pair<double, std::string>;

SortKey sort_key(const SongEntry& song, SongSort sort) {
    const auto latin = [](const std::string& text, const std::string& translit) {
        return fold_text(translit.empty() ? text : translit);
    };
    switch (sort) {
    case SongSort::title: return {0, latin(song.title, song.title_translit)};
    case SongSort::artist: return {song.artist.empty() ? 1 : 0, latin(song.artist, song.artist_translit)};
    case SongSort::pack: return {0, fold_text(song.pack) + '\n' + song.pack};
    case SongSort::game: return {};
    case SongSort::level: return {highest_of(song, &ChartEntry::level), {}};
    case SongSort::bpm: return {highest_of(song, &ChartEntry::highest_bpm), {}};
    case SongSort::length: return {to_seconds(highest_of(song, &ChartEntry::length)), {}};
    case SongSort::newest: break;
    }
    return {-static_cast<double>(song.changed), {}};
}

bool passes_filters(const SongEntry& song, const SongQuery& query) {
    const auto has_facet = [&](const auto& facet) {
        return std::ranges::count(values_in(song, facet.first), facet.second) > 0;
    };
    const bool is_sought = !query.text.empty() || !query.facets.empty() || query.among != nullptr;
    return song.selectable && (!song.basic_only || is_sought) &&
           std::ranges::all_of(query.facets, has_facet) &&
           (query.among == nullptr || query.among->contains(song.id()));
}

} // namespace

bool SongQuery::asks_for(const ChartEntry& chart) const {
    const auto channel = facets.find(Facet::channel);
    return channel == facets.end() || channel->second != ucs_channel || is_ucs(chart);
}

std::filesystem::path SongEntry::path_of(std::string_view file) const {
    return file.empty() ? std::filesystem::path{} : path_from_utf8(folder) / path_from_utf8(file);
}

Catalogue::Catalogue(std::vector<SongEntry> songs, std::vector<SkippedFile> skipped)
    : songs_(std::move(songs)), skipped_(std::move(skipped)) {}

void Catalogue::prepare() const {
    searched_texts();
    for (std::size_t sort = 0; sort < song_sort_names.size(); ++sort) {
        in_order(static_cast<SongSort>(sort));
    }
}

const std::vector<SearchedText>& Catalogue::searched_texts() const {
    auto& texts = indices_->searched_texts;
    std::call_once(texts.once,
                   [&] { texts.value = std::vector<SearchedText>(songs_.begin(), songs_.end()); });
    return texts.value;
}

const std::vector<std::size_t>& Catalogue::in_order(SongSort sort) const {
    auto& order = indices_->orders.at(static_cast<std::size_t>(sort));
    std::call_once(order.once, [&] {
        // Titles break the ties of the other orders.
        if (sort == SongSort::title) {
            order.value.resize(songs_.size());
            std::iota(order.value.begin(), order.value.end(), 0);
        } else {
            order.value = in_order(SongSort::title);
        }
        std::vector<SortKey> keys(songs_.size());
        std::ranges::transform(songs_, keys.begin(),
                               [&](const SongEntry& song) { return sort_key(song, sort); });
        std::ranges::stable_sort(order.value,
                                 [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
    });
    return order.value;
}

std::vector<const SongEntry*> Catalogue::find(const SongQuery& query, const Lookups& lookups) const {
    const Search search(query.text, lookups);
    // In the order of memory, which is several times quicker than that of a sort.
    std::vector<bool> is_found(songs_.size());
    const std::vector<SearchedText>* texts = query.text.empty() ? nullptr : &searched_texts();
    for (std::size_t index = 0; index < songs_.size(); ++index) {
        is_found[index] = (texts == nullptr || search.finds(songs_[index], (*texts)[index])) &&
                          passes_filters(songs_[index], query);
    }
    std::vector<const SongEntry*> found;
    for (const std::size_t index : in_order(query.sort)) {
        if (is_found[index]) {
            found.push_back(&songs_[index]);
        }
    }
    const auto game_of = [&](const SongEntry* song) { return lookups.game_place(song->rules()); };
    if (query.game) {
        std::erase_if(found, [&](const SongEntry* song) { return game_of(song) != *query.game; });
    } else if (query.sort == SongSort::game) {
        std::ranges::stable_sort(found, {}, game_of);
    }
    return found;
}

const SongEntry* Catalogue::with_id(std::string_view id) const {
    const auto found = std::ranges::find_if(
        songs_, [&](const SongEntry& song) { return id.starts_with(song.folder) && song.id() == id; });
    return found == songs_.end() ? nullptr : &*found;
}

const SongEntry* Catalogue::at_path(const std::filesystem::path& path) const {
    const std::filesystem::path real = real_path(path);
    const std::string whole = utf8_of(real);
    const std::string parent = utf8_of(real.parent_path());
    const std::string name = utf8_of(real.filename());
    const SongEntry* beside = nullptr;
    for (const SongEntry& song : songs_) {
        if (is_within(song.folder, whole) || std::ranges::count(song.charts, whole, &ChartEntry::file) > 0 ||
            (song.folder == parent && std::ranges::count(song.charts, name, &ChartEntry::file) > 0)) {
            return &song;
        }
        // A file that the index passed over for its neighbour, as an `.sm` for an `.ssc`.
        beside = song.folder == parent && beside == nullptr ? &song : beside;
    }
    return beside;
}

std::vector<std::string> Catalogue::values_of(Facet facet, const HiddenSongs& hidden) const {
    std::set<std::string_view> distinct;
    for (const SongEntry& song : songs_) {
        for (const std::string_view value : values_in(song, facet)) {
            if (song.selectable && !value.empty() && !is_hidden(song, hidden)) {
                distinct.insert(value);
            }
        }
    }
    std::vector<std::string> values(distinct.begin(), distinct.end());
    std::ranges::stable_sort(values, {}, fold_text);
    return values;
}

} // namespace tutti::library
