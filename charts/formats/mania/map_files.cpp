#include "charts/formats/mania/map_files.h"

#include "charts/formats/listing.h"
#include "engine/base/archived_file.h"
#include "engine/base/text.h"

#include <algorithm>

namespace tutti::charts::mania {

MapFiles::MapFiles(std::span<const std::filesystem::path> archived) {
    for (const std::filesystem::path& member : archived) {
        archived_.try_emplace(name_key(utf8_of(member.filename())), member);
    }
}

std::filesystem::path MapFiles::file(std::string_view name) const {
    if (reach_ != nullptr) {
        return reach_->file(name);
    }
    auto found = archived_.find(name_key(archived_name(trim(name))));
    if (found == archived_.end()) {
        found = archived_.find(name_key(trim(name.substr(name.find_last_of("/\\") + 1))));
    }
    return found == archived_.end() ? std::filesystem::path() : found->second;
}

std::filesystem::path MapFiles::sound(std::string_view name) const {
    const std::size_t dot = name.rfind('.');
    std::filesystem::path found = dot == std::string_view::npos ? std::filesystem::path() : file(name);
    const std::string stem(name.substr(0, dot));
    // Most of the samples that a map may have, it has not, and the folder's listing tells that at no cost.
    if (!found.empty() || (reach_ != nullptr && reach_->media(stem, MediaKind::audio).empty())) {
        return found;
    }
    for (const char* extension : {".wav", ".ogg", ".mp3"}) {
        found = found.empty() ? file(stem + extension) : found;
    }
    return found;
}

std::filesystem::path MapFiles::first_with(std::string_view extension) const {
    if (reach_ != nullptr) {
        const auto& names = reach_->names_with_extension(extension);
        return names.empty() || !reach_->is_one_songs_folder() ? std::filesystem::path()
                                                               : file(utf8_of(names.front()));
    }
    const auto found =
        std::ranges::find_if(archived_, [&](const auto& entry) { return entry.first.ends_with(extension); });
    return found == archived_.end() ? std::filesystem::path() : found->second;
}

} // namespace tutti::charts::mania
