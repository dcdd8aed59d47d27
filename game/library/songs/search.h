#pragma once

#include "game/library/songs/song_entry.h"

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::library {

/// How far the player has got with a chart.
enum class Standing : std::uint8_t { unplayed, failed, cleared, full_combo, all_perfect };

/// What a search must ask of the layers above.
struct Lookups {
    /// Where the game that has a rule set stands among the games.
    std::size_t (*game_place)(std::string_view rules) = nullptr;
    /// The rule sets that the start of a name stands for.
    std::vector<std::string_view> (*rules_named)(std::string_view start) = nullptr;
    std::function<Standing(const ChartEntry&)> standing = [](const ChartEntry&) {
        return Standing::unplayed;
    };
};

/// The words of a song, folded for searching.
class SearchedText {
public:
    enum class Field : std::uint8_t { title, artist, pack, genre, any };

    explicit SearchedText(const SongEntry& song);
    std::string_view of(Field field) const;

private:
    std::string text_;
    /// Where each field starts, and the last ends.
    std::array<std::size_t, 5> starts_{};
};

/// A search as it is typed: words, and terms such as `level>10`, `game:dance` and `unplayed`, all of which
/// must hold. A term that still lacks its value holds for everything, so that the list stays while it is
/// typed.
class Search {
public:
    Search() = default;
    Search(std::string_view typed, const Lookups& lookups);

    /// One chart must meet all the terms that are about charts.
    bool finds(const SongEntry& song, const SearchedText& text) const;
    bool asks_for(const ChartEntry& chart) const;
    /// Which term made no sense, and what would; else empty. Such a search finds nothing.
    const std::string& mistake() const { return mistake_; }

private:
    struct Term;

    /// Each returns whether the term is of its kind.
    bool add_standing(std::string_view word, const Lookups& lookups);
    bool add_comparison(const Term& term);
    bool add_naming(const Term& term, const Lookups& lookups);

    std::vector<std::pair<SearchedText::Field, std::string>> words_;
    std::vector<std::function<bool(const ChartEntry&)>> chart_tests_;
    std::string mistake_;
};

} // namespace tutti::library
