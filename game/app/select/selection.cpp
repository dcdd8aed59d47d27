#include "game/app/select/selection.h"

#include "game/app/select/labels.h"
#include "game/games/games.h"
#include "game/library/songs/fold_text.h"

#include <fmt/format.h>

#include <random>

namespace tutti::app {

using library::ChartEntry;
using library::SongEntry;

namespace {

std::optional<std::size_t> row_with_id(const std::vector<const SongEntry*>& songs, std::string_view id) {
    const auto found = std::ranges::find_if(
        songs, [id](const SongEntry* song) { return id.starts_with(song->folder) && song->id() == id; });
    return found == songs.end() ? std::nullopt : std::optional<std::size_t>(found - songs.begin());
}

std::string folded_initial(const std::string& text, const std::string& translit) {
    return std::string(initial_of(library::fold_text(translit.empty() ? text : translit)));
}

} // namespace

void Selection::set_catalogue(std::shared_ptr<const library::Catalogue> catalogue) {
    catalogue_ = std::move(catalogue);
    list_songs();
}

void Selection::set_query(library::SongQuery query) {
    choose(row_);
    row_ = query == query_ ? row_ : 0;
    query_ = std::move(query);
    list_songs();
}

void Selection::visit(const SongEntry& song, std::string_view file) {
    wanted_id_ = song.id();
    if (const auto chart = std::ranges::find(song.charts, file, &ChartEntry::file);
        chart != song.charts.end()) {
        wanted_chart_ = *chart;
    }
    if (!song.selectable || song.basic_only || catalogue_->with_id(wanted_id_) == nullptr) {
        guest_ = song;
    }
    query_ = {.sort = query_.sort};
    list_songs();
}

void Selection::choose(std::size_t row) {
    if (row < songs_.size()) {
        row_ = row;
        wanted_id_ = song()->id();
        chart_index_ = chart_for(*song());
    }
}

void Selection::move(std::ptrdiff_t rows) {
    if (const std::ptrdiff_t count = std::ssize(songs_); count > 0) {
        const std::ptrdiff_t target = static_cast<std::ptrdiff_t>(row_) + rows;
        choose(static_cast<std::size_t>(std::abs(rows) == 1
                                            ? (target + count) % count
                                            : std::clamp<std::ptrdiff_t>(target, 0, count - 1)));
    }
}

void Selection::move_section(int direction) {
    const std::size_t count = songs_.size();
    if (count == 0) {
        return;
    }
    const auto section_at = [this](std::size_t row) { return section_of(*songs_[row], query_.sort); };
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
    if (songs_.size() > 1) {
        std::random_device chance;
        choose((row_ + std::uniform_int_distribution<std::size_t>(1, songs_.size() - 1)(chance)) %
               songs_.size());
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

void Selection::list_songs() {
    songs_ = catalogue_->find(query_, games::place_of);
    if (guest_ && !is_narrowed() && !row_with_id(songs_, guest_->id())) {
        songs_.insert(songs_.begin(), &*guest_);
    }
    row_ = row_with_id(songs_, wanted_id_).value_or(songs_.empty() ? 0 : std::min(row_, songs_.size() - 1));
    chart_index_ = songs_.empty() ? 0 : chart_for(*song());
}

std::size_t Selection::chart_for(const SongEntry& song) const {
    if (wanted_chart_.file.empty()) {
        if (opening_chart_ > 0 && opening_chart_ < song.charts.size() && song.id() == opening_id_ &&
            query_.asks_for(song.charts[opening_chart_])) {
            return opening_chart_;
        }
        const auto is_unasked = [this](const ChartEntry& chart) { return !query_.asks_for(chart); };
        return static_cast<std::size_t>(std::ranges::min_element(song.charts, {}, is_unasked) -
                                        song.charts.begin());
    }
    const auto unlikeness = [this, &wanted = wanted_chart_](const ChartEntry& chart) {
        return std::tuple(!query_.asks_for(chart), !wanted.style.empty() && chart.style != wanted.style,
                          std::abs(static_cast<int>(chart.tier) - static_cast<int>(wanted.tier)),
                          std::abs(chart.level - wanted.level),
                          chart.file != wanted.file || chart.index != wanted.index);
    };
    return static_cast<std::size_t>(std::ranges::min_element(song.charts, {}, unlikeness) -
                                    song.charts.begin());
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
