#include "game/ui/without_paths.h"

#include <algorithm>

namespace tutti::ui {
namespace {

constexpr std::string_view slashes = "/\\";

/// The folders that `text` starts with, up to its last slash. Their names may have spaces.
std::size_t length_of_folders(std::string_view text) {
    std::string_view path = text.substr(0, std::min({text.find(": "), text.find('"'), text.find('\n')}));
    if (path.size() > 1 && slashes.find(path.back()) != std::string_view::npos) {
        path.remove_suffix(1);
    }
    const std::string_view word = path.substr(0, path.find(' '));
    const std::size_t first = word.find_first_of(slashes);
    if (first == std::string_view::npos || word.size() == 1) {
        return 0;
    }
    const std::size_t last = path.find_last_of(slashes);
    const bool rooted = first == 0 || std::string_view("~.:").find(word[first - 1]) != std::string_view::npos;
    const bool has_extension = path.find('.', last) < path.size() - 1;
    return rooted || last != first || has_extension ? last + 1 : 0;
}

} // namespace

std::string without_paths(std::string_view message) {
    std::string kept;
    while (!message.empty()) {
        const std::size_t opening = std::min(message.find_first_not_of(" \n\"'(`"), message.size());
        kept += message.substr(0, opening);
        message.remove_prefix(opening);
        message.remove_prefix(length_of_folders(message));
        const std::size_t word = std::min(message.find_first_of(" \n\""), message.size());
        kept += message.substr(0, word);
        message.remove_prefix(word);
    }
    return kept;
}

} // namespace tutti::ui
