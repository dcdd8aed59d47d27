#pragma once

#include "charts/formats/output.h"
#include "charts/formats/writing/capacity.h"
#include "charts/note_stream.h"

namespace tutti::charts {

/// A chart on its way into a format: fitted to its lanes, in step with its music, and with the tally of what
/// is lost. A writer lays out what it gives.
class Conversion : public Losses {
public:
    /// Counts the losses that follow from the capacity. Throws if the chart has more lanes than that.
    Conversion(const Song& source_song, const Chart& source_chart, Output& to, Capacity of_format);

    const Song& song;
    Output& output;
    const Capacity capacity;
    /// Whether the chart was read from this format.
    const bool is_own;
    /// In seconds: how far a note may move to lie on the grid. In its own format, none does.
    const double slack;
    /// How much later than in the source all the chart's times are.
    const SongTime shift;
    const Chart chart;

    /// Calls `write` with each note that the format keeps, in time order.
    template <typename Write>
    void for_each_note(const Write& write) {
        constexpr NoteIndex notes_between_reports = 1 << 14;
        const NoteIndex count = chart.notes->summary().count;
        NoteStream stream(*chart.notes);
        for (; stream.peek() != nullptr; stream.pop()) {
            if (stream.index() % notes_between_reports == 0 && output.request().progress) {
                output.request().progress(static_cast<double>(stream.index()) / static_cast<double>(count));
            }
            if (count_note_losses(chart, *stream.peek(), capacity, *this)) {
                write(*stream.peek());
            }
        }
        if (stream.index() != count) {
            throw ConvertError("the chart changed while it was being converted");
        }
    }
    /// The same notes all at once. Throws if they are more than a chart in memory may have.
    std::vector<Note> notes();

    void lose_event(const Event& event);
    /// For a format that takes the difficulty from the file's name, and calls a chart `otherwise` without it.
    void expect_difficulty_in_name(std::string_view otherwise = {});

    /// The chart's, or else the song's.
    const std::string& credit() const { return chart.credit.empty() ? song.credit : chart.credit; }
    std::optional<SongTime> preview_start() const;
    /// The chart's beats, counted without a gap from a bar line no later than `earliest`.
    TempoMap unbroken_tempo(SongTime earliest);
    /// Throws if the chart's bars are more than a file should spell out.
    void check_length(double bars) const;

    /// Writes the file that the request names, and returns the losses.
    std::vector<Loss> finish(std::string_view text);

private:
    Chart adapted(Chart source);
    int lanes_for(const Chart& source) const;
    /// Takes from slides what the format lacks. Returns whether any lost something.
    bool straighten_slides(Chart& source);
};

/// Whether writing the tempo map already covers the action.
bool is_in_tempo_map(const Action& action);

/// Appends the details that the notes need to `chart`.
std::vector<Note> typed_notes(std::span<const TypedNote> typed, Chart& chart);

} // namespace tutti::charts
