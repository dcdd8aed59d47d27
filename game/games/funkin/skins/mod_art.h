#pragma once

#include "charts/mod/mod_folders.h"
#include "engine/base/file_stamp.h"
#include "engine/graphics/image.h"
#include "engine/graphics/sparrow_atlas.h"
#include "engine/graphics/texture.h"
#include "game/games/drawing.h"

#include <map>
#include <memory>

namespace tutti::games::funkin {

/// A picture with the index of its frames.
struct Sheet {
    const engine::Texture* texture = nullptr;
    engine::SparrowAtlas atlas;
};

/// The pictures of a song's mod. They are decoded on any thread, and uploaded by the one that draws.
/// Names are paths under `images`, without the extension.
class ModArt {
public:
    /// Of all the pictures together, decoded.
    static constexpr std::size_t most_bytes = std::size_t{1} << 30U;

    /// A picture that `before` has is shared with it, unless its file has changed.
    explicit ModArt(const std::filesystem::path& song_folder, const ModArt* before = nullptr);

    const charts::mod::ModFolders& folders() const { return folders_; }
    bool has_picture(std::string_view name) const;

    /// Both throw std::runtime_error with the cause. A texture is empty until `upload`, and lasts as long as
    /// this object.
    const engine::Texture& picture(std::string_view name, engine::Filter filter);
    Sheet sheet(std::string_view name, engine::Filter filter);

    /// Hands every waiting picture to OpenGL, so that none stalls a frame in the middle of the song.
    void upload();

    /// Records that Tutti's own `part` is drawn in place of the mod's.
    void stand_in(std::string_view part, std::string_view cause);
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    struct Picture {
        FileStamp stamp;
        engine::Filter filter = engine::Filter::linear;
        std::size_t bytes = 0;
        // These two belong to the drawing thread.
        engine::Image waiting;
        engine::Texture texture;
    };
    using Pictures = std::map<std::filesystem::path, std::shared_ptr<Picture>>;

    std::shared_ptr<Picture> inherit_or_decode(const std::filesystem::path& file,
                                               engine::Filter filter) const;
    std::filesystem::path required(std::string_view name, std::string_view extension) const;

    charts::mod::ModFolders folders_;
    Pictures pictures_;
    Pictures inherited_;
    std::size_t bytes_ = 0;
    std::vector<std::string> warnings_;
};

} // namespace tutti::games::funkin
