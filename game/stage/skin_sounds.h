#pragma once

#include "engine/audio/sound.h"
#include "game/games/game.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tutti::stage {

/// The sounds of a player's skin, decoded.
class SkinSounds {
public:
    /// `folder` is empty for none.
    SkinSounds(const games::Game& playfield, const std::string& folder);

    bool serves(const games::Game& playfield, const std::string& folder) const {
        return folder == folder_ && (folder.empty() || &playfield == playfield_);
    }
    /// Null if the skin lacks it. An empty one is silence.
    const engine::Sound* find(std::string_view name) const;
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    const games::Game* playfield_;
    std::string folder_;
    std::map<std::string, engine::Sound, std::less<>> sounds_;
    std::vector<std::string> warnings_;
};

} // namespace tutti::stage
