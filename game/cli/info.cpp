#include "game/cli/commands.h"
#include "game/cli/info_output.h"
#include "game/cli/open_song.h"

#include <fmt/format.h>

namespace tutti::cli {

std::string_view name_of(charts::NoteKind kind) {
    constexpr std::array<std::string_view, 5> names{"tap", "flick", "mine", "lift", "ensemble"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(charts::NodeKind kind) {
    constexpr std::array<std::string_view, 3> names{"turn", "knot", "flick"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(charts::Direction direction) {
    constexpr std::array<std::string_view, 5> names{"any", "left", "right", "up", "down"};
    return names.at(static_cast<std::size_t>(direction));
}

std::string_view name_of(charts::Role role) {
    constexpr std::array<std::string_view, 4> names{"player", "opponent", "dancer", "extra"};
    return names.at(static_cast<std::size_t>(role));
}

std::string signature_text(const charts::Meter& meter) {
    return fmt::format("{:g}/{}", meter.numerator, meter.denominator);
}

int run_info(const InfoOptions& options) {
    const charts::Song song = open_song(options.path, options.playfield);
    (options.json ? print_song_json : print_song_text)(song, options);
    return exit_done;
}

} // namespace tutti::cli
