#pragma once

#include "game/games/games.h"
#include "game/library/songs/catalogue.h"

#include <functional>
#include <set>
#include <span>

namespace tutti::app {

/// The rule sets of the games whose names start so, and those whose own names do.
std::vector<std::string_view> rules_named(std::string_view start);

/// A song, or the header of a pack.
struct ListRow {
    /// In `Selection::songs`: the song, or the pack's first.
    std::size_t song = 0;
    /// 0 for a song.
    std::size_t pack_size = 0;

    bool is_header() const { return pack_size > 0; }
};

/// The rows that the list shows, and the row and chart that are chosen. The choice stays on its song through
/// searches and rescans. A list by pack has headers, except in a search, whose finds no fold may hide.
class Selection {
public:
    /// The song to open on, which need not be listed yet, and which of its charts.
    explicit Selection(const std::string& id = {}, std::size_t chart = 0)
        : opening_id_(id), opening_chart_(chart), wanted_id_(id) {}

    /// What it is to know of the player. `hidden` must outlive it; `relist` after either has changed.
    void consult(const library::HiddenSongs& hidden, decltype(library::Lookups::standing) standing);
    void relist();
    void set_catalogue(std::shared_ptr<const library::Catalogue> catalogue);
    void set_query(library::SongQuery query);
    /// Chooses a song, dropping any search or fold that hides it. One that the plain list leaves out
    /// is a guest at the top of the list. `file` names the chart file to start on.
    void visit(const library::SongEntry& song, std::string_view file = {});
    /// Lists again without the guest.
    void dismiss_guest();

    void choose(std::size_t row);
    /// One step wraps round the ends; longer ones stop there.
    void move(std::ptrdiff_t rows);
    /// To the first row of the next or previous section: see `section_of`.
    void move_section(int direction);
    /// Never the song that is chosen, if there is another. Its pack unfolds.
    void choose_at_random();
    /// Other songs then open on their most similar chart.
    void choose_chart(std::size_t index);
    void move_chart(int direction);
    /// The index of the chart that a song would open on.
    std::size_t chart_for(const library::SongEntry& song) const;

    const std::set<std::string>& folded() const { return folded_; }
    void set_folded(std::set<std::string> packs);
    /// Folds or unfolds the chosen row's pack.
    void toggle_fold();
    /// Folds every pack that is listed, or unfolds them if all are folded.
    void toggle_all_folds();
    bool has_headers() const { return query_.sort == library::SongSort::pack && query_.text.empty(); }
    bool is_all_folded() const { return std::ranges::all_of(rows_, &ListRow::is_header); }

    const std::shared_ptr<const library::Catalogue>& catalogue() const { return catalogue_; }
    const library::SongQuery& query() const { return query_; }
    const library::Search& search() const { return search_; }
    /// Whether the query has a search or a filter.
    bool is_narrowed() const { return query_ != library::SongQuery{.sort = query_.sort}; }
    /// All that the query finds, folded away or not.
    const std::vector<const library::SongEntry*>& songs() const { return songs_; }
    const std::vector<ListRow>& rows() const { return rows_; }
    std::size_t row() const { return row_; }
    std::size_t chart_index() const { return chart_index_; }
    /// The chosen song, or the first of the chosen pack. Null while the list is empty.
    const library::SongEntry* leading_song() const {
        return rows_.empty() ? nullptr : songs_[rows_[row_].song];
    }
    /// Empty unless a header is chosen.
    std::span<const library::SongEntry* const> pack() const;
    /// Both are null unless a song is chosen.
    const library::SongEntry* song() const { return pack().empty() ? leading_song() : nullptr; }
    const library::ChartEntry* chart() const {
        return song() == nullptr ? nullptr : &song()->charts[chart_index_];
    }

private:
    bool is_hidden(const library::SongEntry& song) const;
    void list();
    void lay_out_rows();
    std::optional<std::size_t> wanted_row() const;
    void reveal(const library::SongEntry& song);

    std::shared_ptr<const library::Catalogue> catalogue_ = std::make_shared<library::Catalogue>();
    library::Lookups lookups_{games::place_of, rules_named};
    decltype(library::Lookups::standing) standing_of_ = lookups_.standing;
    const library::HiddenSongs* hidden_ = nullptr;
    std::optional<library::SongEntry> guest_;
    library::SongQuery query_;
    library::Search search_;
    std::set<std::string> folded_;
    std::vector<const library::SongEntry*> songs_;
    std::vector<ListRow> rows_;
    std::size_t row_ = 0;
    std::size_t chart_index_ = 0;
    std::string opening_id_;
    std::size_t opening_chart_;
    std::string wanted_id_;
    /// Its header is wanted before the song.
    std::optional<std::string> wanted_pack_;
    library::ChartEntry wanted_chart_;
};

/// The part of a sorted list that a song is in: its initial, its pack, its level.
std::string section_of(const library::SongEntry& song, library::SongSort sort);

} // namespace tutti::app
