#pragma once

#include "game/app/select/select_screen.h"

#include <filesystem>
#include <vector>

namespace tutti::browser {

/// Takes what the player drops on the page or picks. A page only borrows files, so songs and music are copied
/// where a desktop would remember their place.
class Deliveries {
public:
    Deliveries(ui::Shell& shell, app::SelectScreen& select, const library::UserFolders& folders)
        : shell_(shell), select_(select), music_folder_(folders.data / "music") {}

    void step();

private:
    void sort(const std::filesystem::path& delivery);
    void hand_to_select(const std::filesystem::path& item);
    void drop(const std::filesystem::path& file);

    ui::Shell& shell_;
    app::SelectScreen& select_;
    std::filesystem::path music_folder_;
    /// For song select, once it is in front.
    std::vector<std::filesystem::path> waiting_;
};

} // namespace tutti::browser
