#pragma once

#include "charts/mod/mod_folders.h"
#include "engine/base/file_stamp.h"
#include "engine/graphics/image.h"
#include "game/games/funkin/skins/sheet.h"

#include <map>
#include <memory>
#include <span>

namespace tutti::games::funkin {

/// The pictures of a song's mod. They are decoded on any thread, and uploaded by the one that draws.
/// Names are as for `ModFolders::image`.
class ModArt {
public:
    /// Of all the pictures together, decoded.
    static constexpr std::size_t most_bytes = std::size_t{1} << 30U;

    /// A picture that `before` has is shared with it, unless its file has changed.
    explicit ModArt(const std::filesystem::path& song_folder, const ModArt* before = nullptr,
                    const std::filesystem::path& base_game = {});

    const charts::mod::ModFolders& folders() const { return folders_; }
    bool has_picture(std::string_view name) const { return !folders_.image(name).empty(); }

    /// These throw std::runtime_error with the cause. What they give lasts as long as this object, and a
    /// texture is empty until `upload`.
    const engine::Texture& picture(std::string_view name, engine::Filter filter);
    const Sheet& sheet(std::string_view name, engine::Filter filter, std::string_view library = {});
    const Sheet& sheet(const charts::mod::SheetFiles& files, engine::Filter filter);
    /// Decodes several pictures at once. One that fails is left to throw when it is asked for.
    void preload(std::span<const std::filesystem::path> files, engine::Filter filter);

    /// Hands every waiting picture to OpenGL, so that none stalls a frame in the middle of the song.
    void upload();

    /// Records that Tutti's own `part` is drawn in place of the mod's.
    void stand_in(std::string_view part, std::string_view cause);
    void warn(std::string_view message);
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    struct Picture {
        FileStamp stamp;
        engine::Filter filter = engine::Filter::linear;
        engine::PixelSize size;
        // These two belong to the drawing thread.
        engine::Image waiting;
        engine::Texture texture;
    };
    using Pictures = std::map<std::filesystem::path, std::shared_ptr<Picture>>;

    const Picture& picture_at(const std::filesystem::path& file, engine::Filter filter);
    std::shared_ptr<Picture> inherit_or_decode(const std::filesystem::path& file,
                                               engine::Filter filter) const;
    void keep(const std::filesystem::path& file, std::shared_ptr<Picture> picture);

    charts::mod::ModFolders folders_;
    Pictures pictures_;
    Pictures inherited_;
    /// By all their files.
    std::map<std::vector<std::filesystem::path>, Sheet> sheets_;
    std::size_t bytes_ = 0;
    std::vector<std::string> warnings_;
};

} // namespace tutti::games::funkin
