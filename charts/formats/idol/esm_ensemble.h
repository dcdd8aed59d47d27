#pragma once

#include "charts/chart.h"
#include "charts/formats/source.h"

namespace tutti::charts::idol::esm {

/// The three marks of the finale: `?` starts it, `!` is its note, `~` ends it.
class EnsembleMarks {
public:
    explicit EnsembleMarks(const Source& source) : source_(source) {}

    static bool is_mark(char symbol) { return mark_symbols.find(symbol) != std::string_view::npos; }

    /// Returns false, after an error, for a second one.
    bool add(char symbol, SongTime time, std::size_t offset);

    /// Reports marks that are missing or out of order, and notes that fall in the show.
    std::optional<EnsembleSpan> finish(const Chart& chart, std::span<const Note> notes) const;

private:
    static constexpr std::string_view mark_symbols = "?!~";

    struct Mark {
        SongTime time{};
        std::size_t offset = 0;
    };

    void report_missing() const;

    const Source& source_;
    std::array<std::optional<Mark>, mark_symbols.size()> marks_;
};

} // namespace tutti::charts::idol::esm
