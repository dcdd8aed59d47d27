#include "charts/formats/idol/esm_ensemble.h"

#include <fmt/format.h>

namespace tutti::charts::idol::esm {

bool EnsembleMarks::add(char symbol, SongTime time, std::size_t offset) {
    std::optional<Mark>& mark = marks_.at(mark_symbols.find(symbol));
    if (mark) {
        source_.error(offset, fmt::format("a chart can have only one '{}'", symbol));
        return false;
    }
    mark = Mark{time, offset};
    return true;
}

std::optional<EnsembleSpan> EnsembleMarks::finish(const Chart& chart, std::span<const Note> notes) const {
    const auto& [start, note, end] = marks_;
    if (!start || !note || !end) {
        report_missing();
        return std::nullopt;
    }
    if (note->time < start->time) {
        source_.error(note->offset, "the Ensemble note '!' is earlier than its start mark '?'");
    }
    if (end->time < note->time) {
        source_.error(end->offset, "the end mark '~' is earlier than the Ensemble note '!'");
    }
    const EnsembleSpan span{start->time, note->time, end->time};
    const auto check = [&](bool is_judged, SongTime time, SourceOffset offset) {
        if (is_judged && time >= span.note && time < span.end) {
            source_.error(offset, "no note may lie between the Ensemble note '!' and the end mark '~'");
        }
    };
    for (const Note& head : notes) {
        check(head.kind != NoteKind::ensemble, head.time, head.source);
        for (const Node& node : chart.path_of(head)) {
            check(node.kind != NodeKind::turn, node.time, node.source);
        }
    }
    return span;
}

void EnsembleMarks::report_missing() const {
    std::string missing;
    std::optional<std::size_t> lone;
    for (std::size_t index = 0; index < marks_.size(); ++index) {
        if (const std::optional<Mark>& mark = marks_[index]; !mark) {
            missing += fmt::format("{}'{}'", missing.empty() ? "" : " or ", mark_symbols[index]);
        } else if (!lone) {
            lone = mark->offset;
        }
    }
    if (lone) {
        source_.error(lone, "the Ensemble needs '?', '!' and '~', but the chart has no " + missing);
    }
}

} // namespace tutti::charts::idol::esm
