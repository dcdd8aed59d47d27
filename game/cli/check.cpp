#include "charts/lint/lint.h"
#include "engine/base/json_writer.h"
#include "engine/base/text.h"
#include "engine/media/audio_decoder.h"
#include "game/cli/commands.h"
#include "game/cli/open_song.h"
#include "game/ui/figures.h"

#include <fmt/format.h>

#include <iostream>

namespace tutti::cli {
namespace {

void list_rules() {
    for (const charts::lint::Rule& rule : charts::lint::rules()) {
        std::cout << fmt::format("{:<21}{}\n", rule.name, rule.summary);
    }
}

charts::lint::Options lint_options(const CheckOptions& options) {
    const auto rules = charts::lint::rules();
    for (const std::string& name : options.disabled) {
        if (std::ranges::find(rules, name, &charts::lint::Rule::name) == rules.end()) {
            throw UsageError(fmt::format("there is no rule '{}' (see --list-rules)", name));
        }
    }
    return {.disabled = {options.disabled.begin(), options.disabled.end()},
            .list_all = options.all,
            .audio_length = engine::probe_audio_duration};
}

/// Prints each song's findings as soon as they are known.
class Checker {
public:
    explicit Checker(const CheckOptions& options) : options_(options), lint_options_(lint_options(options)) {
        read_options_.style_advice = options.style;
        if (options.json) {
            json_.emplace(std::cout).begin_array();
        }
    }

    void check_path(const std::filesystem::path& path) {
        const std::size_t songs_before = songs_;
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored)) {
            charts::walk_song_folders(path, [&](const charts::SongFolder& folder) {
                check_song(charts::load_listed_song(folder, read_options_));
            });
        }
        // For a folder with no song in it, this gives the error that says so.
        if (songs_ == songs_before) {
            check_song(charts::load_song(path, read_options_));
        }
    }

    int finish() {
        if (json_) {
            json_->end_array();
        } else {
            std::cout << fmt::format("{}: {}, {}\n", ui::counted(songs_, "song"),
                                     ui::counted(errors_, "error"), ui::counted(warnings_, "warning"));
        }
        return errors_ > 0 || (options_.strict && warnings_ > 0) ? exit_failed : exit_done;
    }

private:
    void check_song(const charts::LoadedSong& loaded) {
        if (!loaded.song && loaded.diagnostics.empty()) {
            return;
        }
        ++songs_;
        report(loaded.diagnostics);
        if (loaded.song) {
            report(charts::lint::check_song(*loaded.song, lint_options_));
        }
    }

    void report(std::vector<charts::Diagnostic> diagnostics) {
        std::erase_if(diagnostics, [&](const charts::Diagnostic& diagnostic) {
            return diagnostic.severity == charts::Severity::warning &&
                   lint_options_.disabled.contains(diagnostic.rule);
        });
        for (const charts::Diagnostic& diagnostic : diagnostics) {
            ++(diagnostic.severity == charts::Severity::error ? errors_ : warnings_);
            if (json_) {
                write_diagnostic(*json_, diagnostic);
            }
        }
        if (!json_) {
            print_diagnostics(diagnostics);
        }
    }

    static void write_diagnostic(JsonWriter& json, const charts::Diagnostic& diagnostic) {
        json.object([&] {
            json.field("file", utf8_of(diagnostic.file));
            json.field("line", diagnostic.line);
            json.field("column", diagnostic.column);
            json.field("severity", charts::name_of(diagnostic.severity));
            json.field("rule", diagnostic.rule);
            json.field("message", diagnostic.message);
        });
    }

    const CheckOptions& options_;
    const charts::lint::Options lint_options_;
    charts::ReadOptions read_options_ = read_options();
    std::optional<JsonWriter> json_;
    std::size_t songs_ = 0;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

} // namespace

int run_check(const CheckOptions& options) {
    if (options.list_rules) {
        list_rules();
        return exit_done;
    }
    if (options.paths.empty()) {
        throw UsageError("PATH is required (see --help)");
    }
    Checker checker(options);
    for (const std::string& path : options.paths) {
        checker.check_path(path);
    }
    return checker.finish();
}

} // namespace tutti::cli
