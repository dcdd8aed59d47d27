#include "charts/formats/stepmania/note_rows.h"

#include "charts/formats/stepmania/chart_header.h"
#include "charts/formats/stepmania/note_builder.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tutti::charts::stepmania {
namespace {

/// Takes the text up to a separator, and the separator, off the front.
std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// The lines of a measure that are not blank.
struct MeasureLines {
    struct Line {
        std::size_t index = 0;
        std::string_view cells;
    };
    std::size_t count = 0;
    /// Those that are not all zeros, as most are.
    std::vector<Line> filled;

    void read(std::string_view measure) {
        count = 0;
        filled.clear();
        const char* const end = measure.data() + measure.size();
        for (const char* at = measure.data(); at != end;) {
            if (is_space(*at)) {
                ++at;
                continue;
            }
            const char* const start = at;
            while (at != end && (*at == '0' || *at == '\r')) {
                ++at;
            }
            if (at != end && *at != '\n') {
                at = std::find(at, end, '\n');
                filled.push_back({count, {start, at}});
            }
            ++count;
        }
    }
};

void read_row(std::string_view line, Row row, std::size_t lanes, NoteBuilder& notes) {
    for (std::size_t lane = 0; lane < lanes && !line.empty(); ++lane) {
        // Most cells are this one.
        if (line.front() == '0' && (line.size() == 1 || line[1] != '[')) {
            line.remove_prefix(1);
        } else {
            notes.add(take_cell(line), lane, row);
        }
    }
}

void read_measures(std::string_view measures, std::size_t lanes, NoteBuilder& notes) {
    MeasureLines lines;
    for (Row first_row = 0; !measures.empty();) {
        const std::string_view measure = take_until(measures, ',');
        lines.read(measure);
        for (const auto& [index, cells] : lines.filled) {
            const double row =
                static_cast<double>(index) * rows_per_measure / static_cast<double>(lines.count);
            read_row(cells, first_row + std::llrint(row), lanes, notes);
        }
        first_row += measure.empty() ? 0 : rows_per_measure;
    }
}

} // namespace

void read_note_rows(const Simfile& file, std::string_view rows, const Timeline& timeline, Chart& chart) {
    NoteBuilder notes(file, rows, timeline, chart);
    const auto lanes = static_cast<std::size_t>(chart.lanes.count);
    if (is_routine(chart.style)) {
        for (std::uint8_t side = 0; side < limits::sides; ++side) {
            notes.begin_side(side);
            read_measures(take_until(rows, '&'), lanes, notes);
        }
        if (most_symbols_in(rows) > 0) {
            file.not_played(trim(rows), fmt::format("a routine's players after the first {} are left out",
                                                    limits::sides));
        }
    } else {
        read_measures(rows, lanes, notes);
    }
    notes.finish("no 3 ends it before the lane's next note");
}

} // namespace tutti::charts::stepmania
