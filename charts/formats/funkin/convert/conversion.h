#pragma once

#include "charts/formats/output.h"
#include "charts/note_stream.h"

namespace tutti::charts::funkin {

struct TempoChange {
    SongTime time{};
    actions::SetTempo tempo;
};

/// A chart on its way into a Funkin' format: what both writers need of it, and the tally of what is lost.
class Conversion {
public:
    /// Counts the losses that no writer can avoid. Throws if the chart has more lanes than the format.
    Conversion(const Song& source_song, const Chart& source_chart, const Output& output, int most_lanes);

    const Song& song;
    const Chart& chart;

    /// `what` must outlive the conversion.
    void lose_if(bool is_lost, std::string_view what) {
        if (is_lost) {
            ++losses_[what];
        }
    }
    void lose_event(const Event& event);
    std::vector<Loss> losses() const;

    /// Calls `write(note, key)` for each note that a strumline can show.
    template <typename Write>
    void for_each_note(const Write& write) {
        constexpr NoteIndex notes_between_reports = 1 << 14;
        const NoteIndex count = chart.notes->summary().count;
        NoteStream stream(*chart.notes);
        for (; stream.peek() != nullptr; stream.pop()) {
            if (stream.index() % notes_between_reports == 0 && progress_) {
                progress_(static_cast<double>(stream.index()) / static_cast<double>(count));
            }
            if (const std::optional<unsigned> key = key_for(*stream.peek())) {
                write(*stream.peek(), *key);
            }
        }
        if (stream.index() != count) {
            throw ConvertError("the chart changed while it was being converted");
        }
    }

    /// Whether a file may go with the chart, which is made to be shared. If not, that is a loss.
    bool may_copy(const AudioStem& stem);

    /// In a JSON chart's unit.
    double speed() const;
    double first_bpm() const { return chart.tempo.segments().front().bpm; }
    std::vector<TempoChange> tempo_changes() const;

private:
    std::optional<unsigned> key_for(const Note& note);

    std::function<void(double)> progress_;
    std::map<std::string_view, std::uint64_t> losses_;
    std::map<std::string, std::uint64_t> lost_events_;
};

/// Whether writing the tempo map already covers the action.
bool is_in_tempo_map(const Action& action);

std::vector<Loss> write_view(const Song& song, const Chart& chart, Output& output);
std::vector<Loss> write_enigma(const Song& song, const Chart& chart, Output& output);

} // namespace tutti::charts::funkin
