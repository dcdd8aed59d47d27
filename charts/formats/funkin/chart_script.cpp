#include "charts/formats/funkin/chart_script.h"

#include "charts/formats/events/tagged_events.h"
#include "charts/formats/events/tempo_events.h"
#include "charts/formats/funkin/basics.h"
#include "charts/formats/funkin/enigma_events.h"
#include "charts/script/sandbox.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

using script::ScriptScalar;

ScriptScalar scalar_of(const std::string& text) {
    if (const auto number = parse_number(text)) {
        return *number;
    }
    return text == "true" || text == "false" ? ScriptScalar(text == "true") : ScriptScalar(text);
}

class ChartScript {
public:
    ChartScript(Chart& chart, std::uint32_t file, EventLog& log, Diagnostics& diagnostics)
        : chart_(chart), file_(file), log_(log), source_(chart.files[file], diagnostics),
          text_(source_.read_text().value_or("")) {}

    void run(std::vector<WrittenEvent> calls) {
        if (text_.size() > limits::script_bytes) {
            source_.error({}, fmt::format("a script is at most {} KiB", limits::script_bytes >> 10));
            return;
        }
        for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
            line_starts_.push_back(static_cast<SourceOffset>(end + 1));
        }
        try {
            sandbox_.provide("emit", [this](const auto& arguments) { emit(arguments); });
            sandbox_.provide("print", [this](const auto& arguments) { print(arguments); });
            put_in_time_order(calls);
            sandbox_.run(text_);
            call_in_time_order(calls);
        } catch (const script::ScriptError& failure) {
            source_.error(offset_of_line(failure.line), failure.what());
        }
    }

private:
    static constexpr std::size_t longest_value = 256;

    /// The time of one on a beat serves only for this order: changes of tempo are still to come.
    void put_in_time_order(std::vector<WrittenEvent>& calls) const {
        std::vector<Event> known = chart_.events;
        const TempoMap clock = time_events(chart_.tempo, known);
        for (WrittenEvent& call : calls) {
            call.time = call.beats.start ? clock.time_at(*call.beats.start) : call.time;
        }
        std::ranges::stable_sort(calls, {}, &WrittenEvent::time);
    }

    void call_in_time_order(std::span<const WrittenEvent> calls) {
        if (!calls.empty() && !sandbox_.defines("onEvent")) {
            source_.warning({}, "the chart has Script events, but this script has no onEvent function");
            calls = {};
        }
        for (const Note& note :
             sandbox_.defines("onNote") ? chart_.notes->in_memory() : std::span<const Note>()) {
            for (; !calls.empty() && calls.front().time <= note.time; calls = calls.subspan(1)) {
                on_event(calls.front());
            }
            if (note.side >= 2 || chart_.details_of(note).animation >= 2) {
                on_note(note);
            }
        }
        for (const WrittenEvent& call : calls) {
            on_event(call);
        }
    }

    void on_event(const WrittenEvent& call) {
        now_beat_ = call.beats.start;
        now_ = now_beat_ ? SongTime{} : call.time;
        std::vector<ScriptScalar> arguments{std::string(call.value(0))};
        for (std::size_t index = 1; index < call.values.size(); ++index) {
            arguments.push_back(scalar_of(call.values[index]));
        }
        sandbox_.call("onEvent", arguments);
    }

    void on_note(const Note& note) {
        now_beat_.reset();
        now_ = note.time;
        const NoteDetails& details = chart_.details_of(note);
        sandbox_.call("onNote",
                      script::ScriptRecord{{"t", in_milliseconds(note.time)},
                                           {"s", static_cast<double>(note.lane)},
                                           {"c", static_cast<double>(note.side)},
                                           {"a", static_cast<double>(details.animation)},
                                           {"l", in_milliseconds(note.length)},
                                           {"v", details.variant.empty() ? "normal" : details.variant}});
    }

    void emit(const std::vector<std::string>& arguments) {
        if (++emitted_ > limits::script_events) {
            throw BadEventValue(fmt::format("the script emits more than {} events", limits::script_events));
        }
        const auto is_too_long = [](const std::string& text) { return text.size() > longest_value; };
        if (arguments.size() < 2 || arguments[1].empty() || std::ranges::any_of(arguments, is_too_long)) {
            throw BadEventValue(
                fmt::format("write emit(delay, name, values...), each at most {} bytes", longest_value));
        }
        const std::optional<double> beats = event_beats(arguments[0]);
        const double delay = beats ? 0 : event_number(arguments[0], "emit's delay") / 1000;
        WrittenEvent event{from_seconds(to_seconds(now_) + delay),
                           valid_utf8(arguments[1]),
                           {arguments.begin() + 2, arguments.end()},
                           file_,
                           offset_of_line(sandbox_.line())};
        if (is_script_event(event)) {
            throw BadEventValue("a script cannot emit Script events; call onEvent itself");
        }
        const std::string line = fmt::format("{}", fmt::join(event.values, " "));
        const std::vector<std::string_view> words = split_words(line);
        const std::optional<double> animation = animation_beats(event);
        event.beats = {.start = beats ? *beats + now_beat_.value_or(0) : now_beat_,
                       .is_delay = beats && !now_beat_,
                       .length = animation ? animation : duration_in_beats(words)};
        log_.add(chart_, event, [&](const WrittenEvent& written) { return translate(written, words); });
    }

    /// A tag's values may come as one text: `words` has them apart.
    Meaning translate(WrittenEvent event, std::span<const std::string_view> words) const {
        if (Meaning meaning = translate_enigma_event(event, chart_.cast)) {
            return meaning;
        }
        event.values = {words.begin(), words.end()};
        return translate_tagged_event(event);
    }

    void print(const std::vector<std::string>& arguments) const {
        const std::string text = fmt::format("{}", fmt::join(arguments, " "));
        source_.warning(offset_of_line(sandbox_.line()), text.substr(0, longest_value), "script-print");
    }

    /// Of its first word.
    SourceOffset offset_of_line(int line) const {
        const std::size_t index = std::clamp<std::size_t>(line, 1, line_starts_.size()) - 1;
        return static_cast<SourceOffset>(
            std::min(text_.find_first_not_of(" \t", line_starts_[index]), text_.size()));
    }

    Chart& chart_;
    std::uint32_t file_;
    EventLog& log_;
    Source source_;
    std::string text_;
    std::vector<SourceOffset> line_starts_{0};
    script::Sandbox sandbox_;
    /// The time of the event or note that the script is being told of; zero if it is on a beat.
    SongTime now_{};
    std::optional<double> now_beat_;
    std::size_t emitted_ = 0;
};

} // namespace

void run_chart_script(Chart& chart, std::vector<WrittenEvent> calls, EventLog& log, const Source& source) {
    Diagnostics& diagnostics = source.diagnostics();
    if (const auto file = add_file_beside(chart, "script.lua", source)) {
        ChartScript(chart, *file, log, diagnostics).run(std::move(calls));
    } else if (!calls.empty()) {
        diagnostics.report(Severity::warning, chart.files[calls.front().file], calls.front().source,
                           "Script events do nothing without a script.lua beside the chart", "missing-file");
    }
}

} // namespace tutti::charts::funkin
