#include "charts/formats/stepmania/negative_timing.h"
#include "charts/formats/stepmania/note_builder.h"
#include "charts/formats/stepmania/song_reader.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tutti::charts::stepmania {
namespace {

constexpr auto dwi_styles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"single", "dance-single"},
    {"solo", "dance-solo"},
    {"double", "dance-double"},
    {"couple", "dance-couple"},
});

constexpr auto dwi_lists = std::to_array<ListSyntax>({
    {"changebpm", &TimingTags::bpms, "position=bpm"},
    {"bpmchange", &TimingTags::bpms, "position=bpm"},
    {"freeze", &TimingTags::stops, "position=milliseconds"},
});

/// The panels of a step, each as its place on a numeric keypad. Nothing for a character that is no step.
std::optional<std::string_view> keypad_of(char symbol) {
    constexpr std::string_view symbols = "0123456789ABCDEFGHIJKLM";
    constexpr std::array<std::string_view, symbols.size()> panels{
        "",  "42", "2",  "26", "4",  "",   "6",  "48", "8",  "86", "82", "46",
        "7", "9",  "74", "72", "78", "76", "94", "92", "98", "96", "79"};
    const std::size_t index = symbols.find(symbol);
    return index == std::string_view::npos ? std::nullopt : std::optional(panels.at(index));
}

/// How long steps last after a bracket. Nothing for another character.
std::optional<Row> step_length_after(char symbol) {
    switch (symbol) {
    case '(': return rows_per_beat / 4;
    case '[': return rows_per_beat / 6;
    case '{': return rows_per_beat / 16;
    case '`': return rows_per_beat / 48;
    case ')':
    case ']':
    case '}':
    case '\'':
    case '>': return rows_per_beat / 2;
    default: return std::nullopt;
    }
}

/// Reads the steps of one pad.
class PadReader {
public:
    /// `panels` has a keypad digit for each of the pad's lanes.
    PadReader(const Simfile& file, std::string_view steps, std::string_view panels, std::size_t first_lane,
              NoteBuilder& notes)
        : file_(file), rest_(steps), panels_(panels), first_lane_(first_lane), notes_(notes) {}

    void read() {
        Row length = rows_per_beat / 2;
        for (Row row = 0; has_more();) {
            if (const std::optional<Row> changed = step_length_after(rest_.front())) {
                length = *changed;
                take();
            } else if (rest_.front() == '!') {
                warn_once(take(), "follows no step, and is skipped");
            } else if (rest_.front() == '<' && opens_fine_steps()) {
                length = rows_per_beat / 48;
                take();
            } else {
                read_step(row);
                row += length;
            }
        }
    }

private:
    bool has_more() {
        while (!rest_.empty() && is_space(rest_.front())) {
            rest_.remove_prefix(1);
        }
        return !rest_.empty();
    }

    std::string_view take() { return std::exchange(rest_, rest_.substr(1)).substr(0, 1); }

    bool take_if(char symbol) {
        const bool is_next = has_more() && rest_.front() == symbol;
        rest_.remove_prefix(is_next ? 1 : 0);
        return is_next;
    }

    /// Old files put 192nds in the angle brackets that later came to mean one step. Only those hold a rest.
    bool opens_fine_steps() {
        if (deciding_.data() == nullptr || deciding_.size() > rest_.size()) {
            deciding_ = rest_.substr(std::min(rest_.find_first_of("0>"), rest_.size()));
        }
        return deciding_.starts_with('0');
    }

    void read_step(Row row) {
        step_.fill({});
        const bool is_group = take_if('<');
        while (has_more() && !(is_group && take_if('>'))) {
            mark(take(), Cell::Kind::tap);
            if (take_if('!') && has_more()) {
                mark(take(), Cell::Kind::hold);
            }
            if (!is_group) {
                break;
            }
        }
        for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
            if (Cell cell = step_.at(panel); cell.kind != Cell::Kind::empty) {
                cell.kind = notes_.is_holding(first_lane_ + panel) ? Cell::Kind::tail : cell.kind;
                notes_.add(cell, first_lane_ + panel, row);
            }
        }
    }

    void mark(std::string_view symbol, Cell::Kind kind) {
        const std::optional<std::string_view> keypad = keypad_of(symbol.front());
        if (!keypad) {
            warn_once(symbol, "is no step, and reads as a rest");
        }
        for (const char digit : keypad.value_or("")) {
            if (const std::size_t panel = panels_.find(digit); panel != std::string_view::npos) {
                step_.at(panel) = {.symbol = symbol.data(), .kind = kind};
            } else {
                warn_once(symbol, "has a corner panel, which is left out: only #SOLO has those");
            }
        }
    }

    void warn_once(std::string_view symbol, std::string_view fault) {
        if (faults_.insert(fault).second) {
            file_.warn(symbol, fmt::format("{} {}", in_quotes(symbol), fault));
        }
    }

    const Simfile& file_;
    std::string_view rest_;
    std::string_view panels_;
    std::size_t first_lane_;
    NoteBuilder& notes_;
    /// From the next `0` or `>` on. It is kept so that a run of `<` is searched through once.
    std::string_view deciding_;
    std::array<Cell, 6> step_;
    std::set<std::string_view> faults_;
};

void read_dwi_steps(const Simfile& file, std::string_view pads, const Timeline& timeline, Chart& chart) {
    const std::string_view panels = chart.style == "dance-solo" ? "472896" : "4286";
    NoteBuilder notes(file, pads, timeline, chart);
    std::size_t first_lane = 0;
    for (const std::string_view steps : split(pads, ':')) {
        if (std::cmp_less(first_lane, chart.lanes.count)) {
            PadReader(file, steps, panels, first_lane, notes).read();
        } else if (most_symbols_in(steps) > 0) {
            file.warn(steps, "these steps are skipped: the chart has no further pad");
            break;
        }
        first_lane += panels.size();
    }
    notes.finish("no later step in its lane ends it");
}

/// `{image.png}` in a text.
void add_braced_names(std::string_view text, std::vector<std::string_view>& names) {
    constexpr std::size_t most_names = 100;
    for (std::size_t open = text.find('{'); open != std::string_view::npos && names.size() < most_names;
         open = text.find('{', open + 1)) {
        names.push_back(text.substr(open + 1, text.find('}', open) - open - 1));
    }
}

Contents sort_dwi_tags(const Simfile& file, std::vector<Tag> tags) {
    Contents contents;
    for (Tag& tag : tags) {
        const auto* style =
            std::ranges::find(dwi_styles, tag.name, [](const auto& entry) { return entry.first; });
        const std::optional<std::string_view> pads = tag.from_field(2);
        if (style != dwi_styles.end() && pads) {
            contents.charts.push_back({{{{"stepstype", style->second},
                                         {"difficulty", tag.field(0), false},
                                         {"meter", tag.field(1)}}},
                                       *pads});
        } else if (style != dwi_styles.end()) {
            file.warn(tag.value, fmt::format("this chart is skipped: #{} takes difficulty:meter:steps",
                                             to_upper(tag.name)));
        } else if (tag.name == "background" && tag.from_field(1)) {
            file.not_played(tag.value, "the script of #BACKGROUND is not played");
        } else {
            if (tag.name == "displaytitle" || tag.name == "displayartist") {
                add_braced_names(tag.value, contents.not_art);
            }
            contents.song.all.push_back(std::move(tag));
        }
    }
    return contents;
}

/// Seconds with a point, milliseconds without; or `m:s`, or `h:m:s`.
std::optional<double> read_dwi_seconds(const Simfile& file, std::string_view name) {
    const Tag* tag = file.song().find(name);
    if (tag == nullptr || tag->field(0).empty()) {
        return std::nullopt;
    }
    double seconds = file.number(tag->field(0));
    if (tag->field(1).empty()) {
        return tag->field(0).find('.') == std::string_view::npos ? seconds / 1000 : seconds;
    }
    for (std::size_t index = 1; index < 3 && !tag->field(index).empty(); ++index) {
        seconds = seconds * 60 + file.number(tag->field(index));
    }
    return seconds;
}

std::string read_dwi_display_bpm(std::string_view text) {
    const std::size_t dots = text.find("..");
    const std::optional<double> low = parse_number(text.substr(0, dots));
    if (!low) {
        return text.empty() ? "" : "???";
    }
    const double high =
        dots == std::string_view::npos ? *low : parse_number(text.substr(dots + 2)).value_or(*low);
    return *low == high ? fmt::format("{:g}", high) : fmt::format("{:g}-{:g}", *low, high);
}

Song read_dwi_header(const Simfile& file) {
    const Tags& tags = file.song();
    Song song{.title = tags.text("title"),
              .artist = tags.text("artist"),
              .genre = tags.text("genre"),
              .display_bpm = read_dwi_display_bpm(tags.raw("displaybpm"))};
    for (const std::string_view mark : {"\t", " -", " ~", " (", " ["}) {
        if (const std::size_t at = song.title.find(mark); at != std::string::npos) {
            const std::string whole = std::move(song.title);
            song.title = trim(std::string_view(whole).substr(0, at));
            song.subtitle = trim(std::string_view(whole).substr(at));
            break;
        }
    }
    if (const double start = read_dwi_seconds(file, "samplestart").value_or(-1); start >= 0) {
        song.preview.start = from_seconds(start);
    }
    if (const double length = read_dwi_seconds(file, "samplelength").value_or(0); length > 0) {
        // Whole seconds are written without a point too.
        song.preview.length = from_seconds(length < 1 ? length * 1000 : length);
    }
    return song;
}

TimingEntry dwi_entry(const Simfile& file, const ListSyntax& syntax, std::span<std::string_view> parts,
                      bool is_first) {
    TimingEntry entry = plain_entry(file, syntax, parts, is_first);
    entry.beat /= 4;
    if (syntax.list == &TimingTags::stops) {
        entry.values[0] /= 1000;
    } else if (entry.value() <= 0) {
        file.warn(entry.text, "this change is skipped: a tempo must be above 0");
    }
    return entry;
}

TimingTags read_dwi_timing(const Simfile& file) {
    TimingTags timing = read_lists(file, file.song(), dwi_lists, dwi_entry);
    std::erase_if(timing.bpms, [](const TimingEntry& entry) { return entry.beat < 0 || entry.value() <= 0; });
    const double bpm = std::min(file.number(file.song(), "bpm").value_or(0), limits::bpm);
    if (bpm <= 0 && !file.charts().empty()) {
        file.source().warning({},
                              fmt::format("there is no #BPM above 0, so the song starts at {}", default_bpm));
    }
    timing.bpms.insert(timing.bpms.begin(), {.values = {bpm > 0 ? bpm : default_bpm}});
    const double limit = 2 * to_seconds(time_limit);
    timing.offset =
        std::clamp(-std::trunc(file.number(file.song(), "gap").value_or(0)) / 1000, -limit, limit);
    turn_negatives_into_warps(timing);
    tidy(timing);
    return timing;
}

} // namespace

const Dialect dwi_dialect{.extension = ".dwi",
                          .has_escapes = false,
                          .music_tag = "file",
                          .notes_per_symbol = 2,
                          .sort_tags = sort_dwi_tags,
                          .read_header = read_dwi_header,
                          .read_song_timing = read_dwi_timing,
                          .read_notes = read_dwi_steps};

extern const Format dwi_format{.name = "dwi", .extensions = ".dwi", .read = read_as<dwi_dialect>};

} // namespace tutti::charts::stepmania
