#include "game/app/select/selection.h"

#include "engine/base/text.h"
#include "game/library/songs/fold_text.h"
#include "game/ui/song_art.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <tuple>
#include <unordered_map>

namespace tutti::app {

using library::ChartEntry;
using library::SongEntry;

namespace {

std::optional<std::size_t> place_of_id(const std::vector<const SongEntry*>& songs, std::string_view id) {
    const auto found = std::ranges::find_if(
        songs, [id](const SongEntry* song) { return id.starts_with(song->folder) && song->id() == id; });
    return found == songs.end() ? std::nullopt : std::optional<std::size_t>(found - songs.begin());
}

std::string folded_initial(const std::string& text, const std::string& translit) {
    return std::string(ui::initial_of(library::fold_text(translit.empty() ? text : translit)));
}

} // namespace

std::vector<std::string_view> rules_named(std::string_view start) {
    std::vector<std::string_view> names;
    for (const games::Game* game : games::all()) {
        for (const play::RuleSet& rules : game->rule_sets) {
            if (game->name.starts_with(start) || to_lower(game->title).starts_with(start) ||
                rules.name.starts_with(start)) {
                names.push_back(rules.name);
            }
        }
    }
    return names;
}

void Selection::consult(const library::HiddenSongs& hidden, decltype(library::Lookups::standing) standing) {
    hidden_ = &hidden;
    standing_of_ = std::move(standing);
}

void Selection::relist() {
    // By address, so that a search need not fetch each chart of a large library from memory.
    auto played = std::make_shared<std::unordered_map<const ChartEntry*, library::Standing>>();
    for (const SongEntry& song : catalogue_->songs()) {
        for (const ChartEntry& chart : song.charts) {
            if (const library::Standing standing = standing_of_(chart);
                standing != library::Standing::unplayed) {
                played->emplace(&chart, standing);
            }
        }
    }
    lookups_.standing = [played](const ChartEntry& chart) {
        const auto found = played->find(&chart);
        return found == played->end() ? library::Standing::unplayed : found->second;
    };
    list();
}

void Selection::list() {
    search_ = library::Search(query_.text, lookups_);
    songs_ = catalogue_->find(query_, lookups_);
    std::erase_if(songs_, [this](const SongEntry* song) { return is_hidden(*song); });
    if (guest_ && !is_narrowed() && !place_of_id(songs_, guest_->id())) {
        songs_.insert(songs_.begin(), &*guest_);
    }
    lay_out_rows();
}

void Selection::set_catalogue(std::shared_ptr<const library::Catalogue> catalogue) {
    catalogue_ = std::move(catalogue);
    relist();
}

void Selection::set_query(library::SongQuery query) {
    choose(row_);
    row_ = query == query_ ? row_ : 0;
    query_ = std::move(query);
    list();
}

void Selection::visit(const SongEntry& song, std::string_view file) {
    reveal(song);
    if (const auto chart = std::ranges::find(song.charts, file, &ChartEntry::file);
        chart != song.charts.end()) {
        wanted_chart_ = *chart;
    }
    if (!song.selectable || song.basic_only || is_hidden(song) ||
        catalogue_->with_id(wanted_id_) == nullptr) {
        guest_ = song;
    }
    query_ = {.sort = query_.sort};
    list();
}

void Selection::dismiss_guest() {
    guest_.reset();
    list();
}

void Selection::choose(std::size_t row) {
    if (row >= rows_.size()) {
        return;
    }
    row_ = row;
    wanted_pack_ = rows_[row].is_header() ? std::optional(leading_song()->pack) : std::nullopt;
    wanted_id_ = leading_song()->id();
    chart_index_ = chart_for(*leading_song());
}

void Selection::move(std::ptrdiff_t rows) {
    if (const std::ptrdiff_t count = std::ssize(rows_); count > 0) {
        const std::ptrdiff_t target = static_cast<std::ptrdiff_t>(row_) + rows;
        choose(static_cast<std::size_t>(std::abs(rows) == 1
                                            ? (target + count) % count
                                            : std::clamp<std::ptrdiff_t>(target, 0, count - 1)));
    }
}

void Selection::move_section(int direction) {
    const std::size_t count = rows_.size();
    if (count == 0) {
        return;
    }
    const auto section_at = [this](std::size_t row) {
        return section_of(*songs_[rows_[row].song], query_.sort);
    };
    std::size_t row = direction > 0 ? row_ : (row_ + count - 1) % count;
    const std::string section = section_at(row);
    if (direction > 0) {
        while (row < count && section_at(row) == section) {
            ++row;
        }
    } else {
        while (row > 0 && section_at(row - 1) == section) {
            --row;
        }
    }
    choose(row % count);
}

void Selection::choose_at_random() {
    const std::size_t least_step = song() == nullptr ? 0 : 1;
    if (songs_.size() > least_step) {
        std::random_device chance;
        const std::size_t step =
            std::uniform_int_distribution<std::size_t>(least_step, songs_.size() - 1)(chance);
        reveal(*songs_[(rows_[row_].song + step) % songs_.size()]);
        lay_out_rows();
    }
}

void Selection::choose_chart(std::size_t index) {
    if (song() != nullptr && index < song()->charts.size()) {
        chart_index_ = index;
        wanted_chart_ = *chart();
    }
}

void Selection::move_chart(int direction) {
    if (song() != nullptr) {
        const std::size_t count = song()->charts.size();
        choose_chart((chart_index_ + (direction > 0 ? 1 : count - 1)) % count);
    }
}

std::size_t Selection::chart_for(const SongEntry& song) const {
    const auto unlikeness = [this, &wanted = wanted_chart_](const ChartEntry& chart) {
        const bool is_unasked = !query_.asks_for(chart) || !search_.asks_for(chart);
        const auto unlike = std::tuple(is_unasked, !wanted.style.empty() && chart.style != wanted.style,
                                       std::abs(static_cast<int>(chart.tier) - static_cast<int>(wanted.tier)),
                                       std::abs(chart.level - wanted.level),
                                       chart.file != wanted.file || chart.index != wanted.index);
        return wanted.file.empty() ? decltype(unlike)(is_unasked, false, 0, 0, false) : unlike;
    };
    return static_cast<std::size_t>(std::ranges::min_element(song.charts, {}, unlikeness) -
                                    song.charts.begin());
}

void Selection::set_folded(std::set<std::string> packs) {
    choose(row_);
    folded_ = std::move(packs);
    lay_out_rows();
}

void Selection::toggle_fold() {
    if (const SongEntry* leading = leading_song()) {
        std::set<std::string> packs = folded_;
        if (packs.erase(leading->pack) == 0) {
            packs.insert(leading->pack);
        }
        set_folded(std::move(packs));
    }
}

void Selection::toggle_all_folds() {
    std::set<std::string> packs;
    if (!is_all_folded()) {
        packs = folded_;
        for (const SongEntry* listed : songs_) {
            packs.insert(listed->pack);
        }
    }
    set_folded(std::move(packs));
}

std::span<const SongEntry* const> Selection::pack() const {
    const ListRow chosen = rows_.empty() ? ListRow{} : rows_[row_];
    return std::span(songs_).subspan(chosen.song, chosen.pack_size);
}

bool Selection::is_hidden(const SongEntry& song) const {
    return hidden_ != nullptr && library::is_hidden(song, *hidden_);
}

void Selection::lay_out_rows() {
    rows_.clear();
    for (std::size_t first = 0, end = 0; first < songs_.size(); first = end) {
        const std::string& name = songs_[first]->pack;
        while (end < songs_.size() && (!has_headers() || songs_[end]->pack == name)) {
            ++end;
        }
        if (has_headers()) {
            rows_.push_back({first, end - first});
        }
        if (!has_headers() || !folded_.contains(name)) {
            for (std::size_t place = first; place < end; ++place) {
                rows_.push_back({place});
            }
        }
    }
    if (rows_.empty()) {
        row_ = chart_index_ = 0;
        return;
    }
    // A song that is gone leaves its place to the next.
    row_ = std::min(row_, rows_.size() - 1);
    row_ += rows_[row_].is_header() && !folded_.contains(leading_song()->pack) ? 1 : 0;
    row_ = wanted_row().value_or(row_);
    const SongEntry& leading = *leading_song();
    if (wanted_chart_.file.empty() && opening_chart_ < leading.charts.size() && leading.id() == opening_id_) {
        wanted_chart_ = leading.charts[opening_chart_];
    }
    chart_index_ = chart_for(leading);
}

std::optional<std::size_t> Selection::wanted_row() const {
    const auto header = std::ranges::find_if(rows_, [this](const ListRow& row) {
        return row.is_header() && songs_[row.song]->pack == wanted_pack_;
    });
    if (header != rows_.end()) {
        return header - rows_.begin();
    }
    // The song's own row, or its header if it is folded away.
    const std::optional<std::size_t> place = place_of_id(songs_, wanted_id_);
    return place ? std::optional<std::size_t>(std::ranges::upper_bound(rows_, *place, {}, &ListRow::song) -
                                              rows_.begin() - 1)
                 : std::nullopt;
}

void Selection::reveal(const SongEntry& song) {
    wanted_id_ = song.id();
    wanted_pack_.reset();
    folded_.erase(song.pack);
}

std::string section_of(const SongEntry& song, library::SongSort sort) {
    using library::SongSort;
    const auto highest = [&song](auto member) {
        return *std::ranges::max_element(song.charts, {}, member).*member;
    };
    constexpr float bpm_band = 20;
    constexpr std::int64_t seconds_a_day = 86'400;
    switch (sort) {
    case SongSort::title: return folded_initial(song.title, song.title_translit);
    case SongSort::artist: return folded_initial(song.artist, song.artist_translit);
    case SongSort::pack: return song.pack;
    case SongSort::game: return std::string(games::game_of(song.rules()).name);
    case SongSort::level: return fmt::format("{}", std::floor(highest(&ChartEntry::level)));
    case SongSort::bpm: return fmt::format("{}", std::floor(highest(&ChartEntry::highest_bpm) / bpm_band));
    case SongSort::length: return std::to_string(highest(&ChartEntry::length) / std::chrono::minutes(1));
    case SongSort::newest: break;
    }
    return std::to_string(song.changed / seconds_a_day);
}

} // namespace tutti::app
