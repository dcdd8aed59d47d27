#pragma once

#include "engine/base/task_queue.h"
#include "game/library/songs/pack_import.h"
#include "game/profile/profile.h"

#include <deque>

namespace tutti::app {

/// Unpacks skins in the background, as packs are unpacked, and has the player wear each.
class SkinInstaller {
public:
    explicit SkinInstaller(profile::Profile& profile) : profile_(profile) {}

    /// Returns false, and does nothing, for a file that is no game's skin.
    bool install(const std::filesystem::path& archive);
    /// Selects those that are done, and tells the player how they went.
    void step(ui::Shell& shell);

private:
    struct Pending {
        const games::Game* game;
        Task<library::ImportedPack> unpacking;
    };

    profile::Profile& profile_;
    std::deque<Pending> pending_;
    TaskQueue tasks_;
};

} // namespace tutti::app
