#include "tools/demos/charting/writers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace tutti::demos {
namespace {

constexpr int rows_per_bar = 16;

/// A dance mat. Each foot has three panels, from the back to the front, and never has to cross the other.
struct Mat {
    std::string_view steps_type;
    std::size_t panels;
    std::array<std::array<std::size_t, 3>, 2> reach;
    /// Which of the three is the foot's own, where it can always go.
    std::size_t home;
    /// Whether a foot may go from panel to panel without coming home.
    bool roams;
};

constexpr Mat dance_mat{"dance-single", 4, {{{1, 0, 2}, {1, 3, 2}}}, 1, false};
constexpr Mat pump_mat{"pump-single", 5, {{{0, 2, 1}, {4, 2, 3}}}, 0, true};

/// Steps through the cues with alternate feet, further forward for higher notes.
class Dancer {
public:
    Dancer(const Song& song, const Mat& mat, Level level)
        : mat_(mat), level_(level), rows_(row_of(song.sections().back().end), std::string(mat.panels, '0')),
          feet_{mat.reach[0][mat.home], mat.reach[1][mat.home]} {
        for (const Cue& cue : band_cues(song, level)) {
            dance(cue);
        }
    }

    std::string measures() const {
        std::string text;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            text += (row > 0 && row % rows_per_bar == 0 ? ",\n" : "") + rows_[row] + "\n";
        }
        return text;
    }

private:
    static std::size_t row_of(double beat) { return static_cast<std::size_t>(beat / sixteenth); }

    void dance(const Cue& cue) {
        const bool hard = level_ == Level::hard;
        if (hard && cue.form == Form::stabs && falls_on(cue.beat + 1, beats_per_bar)) {
            rows_[row_of(cue.beat)][feet_[foot_]] = 'L'; // Lift a foot, ready for the drop.
            return;
        }
        const std::size_t foot = foot_;
        step(foot, cue);
        const bool has_room = cue.since_last >= 1 && (cue.until_next >= 1 || cue.opens_section);
        if (cue.accent && has_room) {
            step(1 - foot, {.beat = cue.beat, .height = cue.height});
        }
        if (!cue.under_hold) {
            foot_ = 1 - foot;
        }
        if (level_ != Level::easy && cue.form == Form::stabs && falls_on(cue.beat, 2)) {
            lay_mines(cue.beat + 2 * sixteenth);
        }
    }

    void step(std::size_t foot, const Cue& cue) {
        const std::array<std::size_t, 3>& reach = mat_.reach[foot];
        const std::size_t wanted = reach[cue.height < 0.4 ? 0 : (cue.height < 0.6 ? 1 : 2)];
        const std::size_t home = reach[mat_.home];
        const bool may_go = wanted != feet_[1 - foot] && (feet_[foot] == home || mat_.roams);
        const std::size_t panel = feet_[foot] = may_go ? wanted : home;
        if (cue.hold == 0) {
            rows_[row_of(cue.beat)][panel] = '1';
            return;
        }
        rows_[row_of(cue.beat)][panel] = cue.form == Form::bridge && level_ != Level::easy ? '4' : '2';
        rows_[row_of(cue.beat + cue.hold)][panel] = '3';
    }

    /// Mines wherever no foot stands: keep still through the stop.
    void lay_mines(double beat) {
        for (std::size_t panel = 0; panel < mat_.panels; ++panel) {
            if (panel != feet_[0] && panel != feet_[1]) {
                rows_[row_of(beat)][panel] = 'M';
            }
        }
    }

    const Mat& mat_;
    Level level_;
    std::vector<std::string> rows_;
    std::array<std::size_t, 2> feet_;
    std::size_t foot_ = 0;
};

std::string step_chart(const Song& song, const Mat& mat, Level level, std::string_view difficulty,
                       int meter) {
    return fmt::format(
        "\n#NOTEDATA:;\n#STEPSTYPE:{};\n#DIFFICULTY:{};\n#METER:{};\n#CREDIT:Tutti;\n#NOTES:\n{};\n",
        mat.steps_type, difficulty, meter, Dancer(song, mat, level).measures());
}

std::string timing_tags(const Song& song) {
    std::vector<std::string> stops;
    for (const double beat : song.stops()) {
        stops.push_back(fmt::format("{}={:.6f}", beat, song.beat_seconds()));
    }
    std::vector<std::string> labels;
    std::vector<std::string> backgrounds;
    for (const Section& section : song.sections()) {
        labels.push_back(fmt::format("{}={}", section.start, name_of(section.form)));
        if (section.form == Form::chorus) {
            backgrounds.push_back(fmt::format("{}=tunnel.jpg=1.000=0=0=1", section.start));
            backgrounds.push_back(fmt::format("{}=background.jpg=1.000=1=0=1", section.end));
        }
    }
    // The bridge's rolls crawl, and the field opens out over two beats for the last chorus.
    const Section& bridge = song.first(Form::bridge);
    const Section& chorus = song.last(Form::chorus);
    return fmt::format(
        "#BPMS:0={};\n#STOPS:{};\n#SCROLLS:0=1,{}=0.5,{}=1;\n#SPEEDS:0=1=0=0,{}=1.2=2=0,{}=1=4=0;\n"
        "#LABELS:{};\n#BGCHANGES:{};\n",
        song.bpm(), fmt::join(stops, ",\n"), bridge.start, bridge.end, chorus.start, chorus.end,
        fmt::join(labels, ",\n"), fmt::join(backgrounds, ",\n"));
}

} // namespace

std::string ssc_file(const Song& song) {
    const Section& chorus = song.first(Form::chorus);
    const std::string header = fmt::format(R"(#VERSION:0.83;
#TITLE:{};
#ARTIST:Tutti;
#GENRE:Trance;
#MUSIC:song.ogg;
#BANNER:banner.jpg;
#JACKET:jacket.jpg;
#BACKGROUND:background.jpg;
#OFFSET:0;
#SAMPLESTART:{:.3f};
#SAMPLELENGTH:{:.3f};
#SELECTABLE:YES;
)",
                                           song.title(), song.seconds(chorus.start),
                                           (chorus.end - chorus.start) * song.beat_seconds());
    return header + timing_tags(song) + step_chart(song, dance_mat, Level::easy, "Easy", 3) +
           step_chart(song, dance_mat, Level::medium, "Medium", 5) +
           step_chart(song, dance_mat, Level::hard, "Hard", 7) +
           step_chart(song, pump_mat, Level::medium, "Medium", 6);
}

} // namespace tutti::demos
