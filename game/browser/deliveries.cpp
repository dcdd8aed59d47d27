#include "game/browser/deliveries.h"

#include "charts/formats/formats.h"
#include "charts/formats/media_kind.h"
#include "engine/base/flush_to_disk.h"
#include "engine/base/text.h"
#include "engine/platform/page/page.h"
#include "game/library/packs/unpack.h"
#include "game/library/songs/pack_import.h"
#include "game/profile/backup/backup.h"
#include "game/profile/skins.h"

#include <algorithm>
#include <utility>

namespace tutti::browser {
namespace {

namespace fs = std::filesystem;

bool is_loose_chart(const fs::path& item) {
    return fs::is_regular_file(item) && !library::is_pack(item) &&
           charts::has_chart_name(to_lower(utf8_of(item.filename())));
}

bool is_music(const fs::path& item) {
    const charts::MediaKind kind = charts::media_kind(item);
    return kind == charts::MediaKind::audio || kind == charts::MediaKind::video;
}

} // namespace

void Deliveries::step() {
    for (const fs::path& delivery : engine::page::take_deliveries()) {
        sort(delivery);
        if (!waiting_.empty() && !shell_.is_on_top(select_)) {
            shell_.notify("It will be added in song select");
        }
    }
    if (shell_.is_on_top(select_)) {
        for (const fs::path& item : std::exchange(waiting_, {})) {
            hand_to_select(item);
        }
    }
}

void Deliveries::sort(const fs::path& delivery) {
    const std::vector<fs::path> items(fs::directory_iterator(delivery), {});
    if (const auto chart = std::ranges::find_if(items, is_loose_chart); chart != items.end()) {
        // All that came with a chart is its song.
        const fs::path named = fs::path(delivery).concat("-song") / library::folder_name_for(*chart);
        fs::create_directory(named.parent_path());
        fs::rename(delivery, named);
        waiting_.push_back(named);
        return;
    }
    for (const fs::path& item : items) {
        const bool suits_any_screen =
            !fs::is_directory(item) && (profile::game_of_skin(item) != nullptr || profile::is_backup(item));
        if (suits_any_screen) {
            drop(item);
        } else {
            waiting_.push_back(item);
        }
    }
}

void Deliveries::hand_to_select(const fs::path& item) {
    const library::ChartEntry* chart = select_.selection().chart();
    if (fs::is_directory(item)) {
        select_.install(item);
    } else if (is_music(item) && chart != nullptr && !chart->has_sound) {
        // Two songs' music may have one name.
        const fs::path folder =
            music_folder_ / std::to_string(std::hash<std::string>{}(select_.selection().song()->id()));
        fs::create_directories(folder);
        fs::rename(item, folder / item.filename());
        if (flush_to_disk(folder / item.filename())) {
            // Or it would stand in the way of every later save.
            fs::remove_all(folder);
            shell_.notify("This browser has no room for that music");
        } else {
            drop(folder / item.filename());
        }
    } else {
        drop(item);
    }
}

void Deliveries::drop(const fs::path& file) {
    shell_.dispatch({HostClock::now(), engine::DropEvent{file}});
}

} // namespace tutti::browser
