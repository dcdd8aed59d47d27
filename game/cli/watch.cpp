#include "charts/revisions.h"
#include "engine/base/text.h"
#include "game/app/practice/practice_screen.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"

#include <fmt/format.h>

#include <iostream>
#include <utility>

namespace tutti::cli {
namespace {

class WatchReader {
public:
    explicit WatchReader(stage::PlayRequest request) : request_(std::move(request)) {}

    app::Reading operator()() {
        charts::LoadedSong loaded = charts::load_song(request_.path, read_options(request_.playfield));
        app::Reading reading{.diagnostics = std::move(loaded.diagnostics)};
        const bool is_first = !std::exchange(has_read_, true);
        try {
            if (loaded.song) {
                reading.setup = resolve(std::move(*loaded.song));
            }
        } catch (const std::runtime_error& error) {
            if (is_first) {
                throw;
            }
            reading.diagnostics.push_back({.file = request_.path, .message = error.what()});
        }
        return reading;
    }

private:
    stage::PlaySetup resolve(charts::Song song) {
        if (chosen_) {
            request_.chart = std::to_string(chosen_->find_in(song));
        }
        stage::PlaySetup setup = stage::resolve(request_, std::move(song));
        if (!chosen_) {
            chosen_.emplace(*setup.song, setup.chart_index);
            // The loop is the transport's from here on, so a label that it was set by may go.
            request_.from.reset();
            request_.to.reset();
        }
        return setup;
    }

    stage::PlayRequest request_;
    bool has_read_ = false;
    std::optional<charts::ChartIdentity> chosen_;
};

auto watch_log(const std::string& path) {
    return [path, last = std::string()](const app::Reading& reading) mutable {
        std::string text;
        for (const charts::Diagnostic& diagnostic : reading.diagnostics) {
            text += describe(diagnostic) + '\n';
        }
        if (reading.setup) {
            const charts::NoteIndex notes = reading.setup->chart().notes->summary().count;
            text += fmt::format("tutti: {} {}: {} note{}", last.empty() ? "watching" : "reloaded",
                                printable(path), notes, notes == 1 ? "" : "s");
            text +=
                reading.edit ? fmt::format(", first change at {:.3f} s\n", to_seconds(*reading.edit)) : "\n";
        }
        // A log that is kept in the song's folder would otherwise feed itself.
        if (text != last || reading.edit) {
            std::cerr << text;
        }
        last = std::move(text);
    };
}

} // namespace

app::PracticeOptions watching(const stage::PlayRequest& request) {
    check_audio_flag(request);
    return {.path = request.path,
            .read = WatchReader(request),
            .watch = true,
            .on_reading = watch_log(utf8_of(request.path))};
}

} // namespace tutti::cli
