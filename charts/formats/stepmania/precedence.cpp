#include "charts/formats/stepmania/precedence.h"

#include "charts/formats/listing.h"
#include "engine/base/text.h"

#include <algorithm>
#include <map>

namespace tutti::charts::stepmania {
namespace {

/// The place of its dialect among all, or their number.
std::size_t dialect_rank(const std::filesystem::path& file) {
    return static_cast<std::size_t>(std::ranges::find(dialects, dialect_of(file)) - dialects.begin());
}

/// Takes out each simfile that shares a key with one of a better dialect. Keys are only asked for while
/// dialects are mixed, which few folders are.
template <typename KeysOf>
void drop_by_key(std::vector<std::filesystem::path>& files, KeysOf keys_of) {
    std::map<std::size_t, std::vector<const std::filesystem::path*>> by_rank;
    for (const std::filesystem::path& file : files) {
        if (const std::size_t rank = dialect_rank(file); rank < dialects.size()) {
            by_rank[rank].push_back(&file);
        }
    }
    if (by_rank.size() < 2) {
        return;
    }
    std::map<std::string, std::size_t> best_ranks;
    std::set<std::filesystem::path> superseded;
    for (const auto& [rank, simfiles] : by_rank) {
        for (const std::filesystem::path* file : simfiles) {
            for (const std::string& key : keys_of(*file)) {
                if (best_ranks.try_emplace(key, rank).first->second < rank) {
                    superseded.insert(*file);
                }
            }
        }
    }
    std::erase_if(files, [&](const std::filesystem::path& file) { return superseded.contains(file); });
}

} // namespace

const Dialect* dialect_of(const std::filesystem::path& file) {
    const auto* found = std::ranges::find(dialects, to_lower(utf8_of(file.extension())), &Dialect::extension);
    return found == dialects.end() ? nullptr : *found;
}

std::string title_key(std::string_view title) {
    std::string key = name_key(title);
    std::erase_if(key, [](char c) {
        return static_cast<unsigned char>(c) < 0x80 && !is_digit(c) && (c < 'a' || c > 'z');
    });
    return key.empty() ? std::string(trim(title)) : key;
}

std::set<std::string> title_keys_of(const std::filesystem::path& simfile) {
    constexpr std::size_t most_head_tags = 100;
    Diagnostics ignored;
    std::optional<std::string> head = Source(simfile, ignored).read_head();
    if (!head) {
        return {};
    }
    const Tags tags{scan_tags(*head, most_head_tags, dialect_of(simfile)->has_escapes)};
    const auto in_latin = [&](const std::string& tag) {
        return tags.text(tags.raw(tag + "translit").empty() ? tag : tag + "translit");
    };
    return {title_key(tags.text("title") + tags.text("subtitle")),
            title_key(in_latin("title") + in_latin("subtitle"))};
}

void drop_superseded(std::vector<std::filesystem::path>& files) {
    drop_by_key(files,
                [](const std::filesystem::path& file) { return std::array{name_key(utf8_of(file.stem()))}; });
    drop_by_key(files, title_keys_of);
}

void arrange_simfiles(SongFolder& folder) {
    if (folder.chart_files.size() > 1) {
        drop_superseded(folder.chart_files);
        std::stable_partition(folder.chart_files.begin(), folder.chart_files.end(),
                              [](const std::filesystem::path& file) {
                                  return !equal_ignoring_case(utf8_of(file.extension()), ".edit");
                              });
    }
}

} // namespace tutti::charts::stepmania
