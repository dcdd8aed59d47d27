#include "game/cli/outputs.h"

#include "charts/own_files.h"
#include "engine/base/same_file.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <stdexcept>

namespace tutti::cli {

void check_outputs(const std::vector<OutputFlag>& outputs, const charts::Song& song,
                   const stage::PlayRequest& inputs) {
    std::vector<OutputFlag> taken{
        {"the song", inputs.path}, {"--replay", inputs.replay}, {"--audio", inputs.audio}};
    for (const OutputFlag& output : outputs) {
        if (output.file.empty()) {
            continue;
        }
        const auto refuse = [&](std::string_view owner) {
            throw std::runtime_error(fmt::format("{}: '{}' is a file of {}; write somewhere else",
                                                 output.flag, utf8_of(output.file), owner));
        };
        for (const OutputFlag& other : taken) {
            if (!other.file.empty() && is_same_file(output.file, other.file)) {
                refuse(other.flag);
            }
        }
        if (charts::is_own_file(song, output.file)) {
            refuse("the song");
        }
        taken.push_back(output);
    }
}

} // namespace tutti::cli
