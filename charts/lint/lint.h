#pragma once

#include "charts/diagnostics.h"
#include "charts/song.h"

#include <functional>
#include <set>

/// The checks of `tutti check` that go beyond syntax. They work on the chart model, so on every format.
namespace tutti::charts::lint {

struct Options {
    /// Names of rules to leave out.
    std::set<std::string, std::less<>> disabled;
    /// List every finding, and not only the first few of each rule in a file.
    bool list_all = false;
    /// The length of an audio file; zero if it is not known. What it throws becomes a finding.
    std::function<SongTime(const std::filesystem::path&)> audio_length;
};

class Inspection;

struct Rule {
    std::string_view name;
    std::string_view summary;
    /// Null for what only a reader can see.
    void (*check)(Inspection& inspection) = nullptr;
};

std::span<const Rule> rules();

/// Warnings only. Notes are streamed, and memory stays bounded whatever their number.
std::vector<Diagnostic> check_song(const Song& song, const Options& options = {});

} // namespace tutti::charts::lint
