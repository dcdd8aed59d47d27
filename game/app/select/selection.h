#pragma once

#include "game/library/songs/catalogue.h"

namespace tutti::app {

/// The songs that the list shows, and the song and chart that are chosen. The choice stays on its song
/// through searches and rescans.
class Selection {
public:
    /// The song to open on, which need not be listed yet, and which of its charts.
    explicit Selection(const std::string& id = {}, std::size_t chart = 0)
        : opening_id_(id), opening_chart_(chart), wanted_id_(id) {}

    void set_catalogue(std::shared_ptr<const library::Catalogue> catalogue);
    void set_query(library::SongQuery query);
    /// Chooses a song, dropping any search that hides it. One that the plain list leaves out
    /// is a guest at the top of the list. `file` names the chart file to start on.
    void visit(const library::SongEntry& song, std::string_view file = {});

    void choose(std::size_t row);
    /// One step wraps round the ends; longer ones stop there.
    void move(std::ptrdiff_t rows);
    /// To the first song of the next or previous section: see `section_of`.
    void move_section(int direction);
    /// Never the song that is chosen, if there is another.
    void choose_at_random();
    /// Other songs then open on their most similar chart.
    void choose_chart(std::size_t index);
    void move_chart(int direction);
    /// The index of the chart that a song would open on.
    std::size_t chart_for(const library::SongEntry& song) const;

    const std::shared_ptr<const library::Catalogue>& catalogue() const { return catalogue_; }
    const library::SongQuery& query() const { return query_; }
    /// Whether the query has a search or a filter.
    bool is_narrowed() const { return query_ != library::SongQuery{.sort = query_.sort}; }
    const std::vector<const library::SongEntry*>& songs() const { return songs_; }
    std::size_t row() const { return row_; }
    std::size_t chart_index() const { return chart_index_; }
    /// Both are null while the list is empty.
    const library::SongEntry* song() const { return songs_.empty() ? nullptr : songs_[row_]; }
    const library::ChartEntry* chart() const {
        return songs_.empty() ? nullptr : &song()->charts[chart_index_];
    }

private:
    void list_songs();

    std::shared_ptr<const library::Catalogue> catalogue_ = std::make_shared<library::Catalogue>();
    std::optional<library::SongEntry> guest_;
    library::SongQuery query_;
    std::vector<const library::SongEntry*> songs_;
    std::size_t row_ = 0;
    std::size_t chart_index_ = 0;
    std::string opening_id_;
    std::size_t opening_chart_;
    std::string wanted_id_;
    library::ChartEntry wanted_chart_;
};

/// The part of a sorted list that a song is in: its initial, its pack, its level.
std::string section_of(const library::SongEntry& song, library::SongSort sort);

} // namespace tutti::app
