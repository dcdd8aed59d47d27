#include "charts/formats/listing.h"

#include "charts/formats/file_name.h"
#include "charts/formats/formats.h"
#include "engine/base/text.h"
#include "engine/base/windows_rules.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tutti::charts {

std::string name_key(std::string_view name) {
    utf8proc_uint8_t* mapped = nullptr;
    const bool is_ascii = std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; });
    const utf8proc_ssize_t size =
        is_ascii
            ? -1
            : utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &mapped,
                           static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
    return size < 0 ? to_lower(name) : without_full_width(std::string(mapped, mapped + size));
}

Listing::Listing(const std::filesystem::path& folder) {
    std::vector<std::pair<std::string, std::filesystem::path>> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path name = entry->path().filename();
        const std::string& key = names.emplace(name_key(utf8_of(name)), name)->first;
        if (key.find_first_of(",=") != std::string::npos) {
            names_with_separators.insert(names_with_separators.end(), {key, utf8_of(name)});
        }
        if (std::error_code ignored;
            !is_hidden_name(to_lower(utf8_of(name))) && entry->is_regular_file(ignored)) {
            files.emplace_back(key, name);
        }
    }
    std::ranges::sort(files);
    for (const auto& [key, name] : files) {
        add_file(key, name);
    }
}

void Listing::add_file(const std::string& key, const std::filesystem::path& name) {
    const std::size_t dot = std::min(key.rfind('.'), key.size());
    by_extension[key.substr(dot)].push_back(name);
    const MediaKind kind = media_kind(name);
    if (kind == MediaKind::none) {
        chart_count += has_chart_name(key) ? 1 : 0;
        return;
    }
    const std::string stem = key.substr(0, dot);
    const std::size_t id_start = stem.rfind('[') + 1;
    const bool has_id = id_start != 0 && stem.ends_with(']');
    Media& files = media_.at(static_cast<std::size_t>(kind));
    files.all.push_back(name);
    files.by_stem.emplace(stem, name);
    files.by_id.emplace(has_id ? stem.substr(id_start, stem.size() - id_start - 1) : stem, name);
}

std::shared_ptr<const void>
Listing::remembered(std::string_view key, const std::function<std::shared_ptr<const void>()>& make) const {
    const std::scoped_lock lock(mutex_);
    const auto known = remembered_.find(key);
    return known != remembered_.end() ? known->second : remembered_.emplace(key, make()).first->second;
}

std::shared_ptr<const Listing> Listings::of(const std::filesystem::path& folder) {
    constexpr std::size_t generation_size = 64;
    std::unique_lock lock(mutex_);
    if (const auto known = recent_.find(folder.native()); known != recent_.end()) {
        return known->second;
    }
    const auto old = older_.find(folder.native());
    std::shared_ptr<const Listing> listing = old != older_.end() ? old->second : nullptr;
    if (!listing) {
        lock.unlock();
        listing = std::make_shared<Listing>(folder);
        lock.lock();
    }
    if (recent_.size() >= generation_size) {
        older_ = std::exchange(recent_, {});
    }
    return recent_.try_emplace(folder.native(), std::move(listing)).first->second;
}

} // namespace tutti::charts
