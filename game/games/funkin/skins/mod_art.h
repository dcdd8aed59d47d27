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
    /// Of all the pictures together, decoded. To keep within it, the largest are kept at half their size.
    static constexpr std::size_t usual_most_bytes = std::size_t{1} << 30U;

    /// A picture that `before` has is shared with it, unless its file has changed.
    explicit ModArt(const std::filesystem::path& song_folder, const ModArt* before = nullptr,
                    const std::filesystem::path& base_game = {}, std::size_t most_bytes = usual_most_bytes);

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

    /// Of a texture that was given out here: whether it has no clear pixel.
    bool is_opaque(const engine::Texture& texture) const { return entry_of(texture).second->is_opaque; }
    /// These two take a texture that was given out here, and read its file again.
    engine::Image pixels_of(const engine::Texture& texture) const;
    /// On the drawing thread: pales what a keyer would take away, or with no key colour undoes that.
    void keep_clear_of(const engine::Texture& texture, std::optional<Colour> key_colour);

    /// Throws std::runtime_error for a file, and says where a borrowed one would come from.
    [[noreturn]] void throw_not_found(std::string_view file) const;
    /// Records that Tutti's own `part` is drawn in place of the mod's.
    void stand_in(std::string_view part, std::string_view cause);
    void warn(std::string_view message);
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    struct Picture {
        FileStamp stamp;
        engine::Filter filter = engine::Filter::linear;
        engine::PixelSize size;
        bool is_halved = false;
        bool is_opaque = false;
        // The rest belong to the drawing thread, once it has been given the picture.
        /// Premultiplied.
        engine::Image waiting;
        engine::Texture texture;
        std::optional<Colour> clear_of;

        /// As it is stored.
        std::size_t bytes() const;
    };
    using Pictures = std::map<std::filesystem::path, std::shared_ptr<Picture>>;

    const Pictures::value_type& entry_of(const engine::Texture& texture) const;
    const Picture& picture_at(const std::filesystem::path& file, engine::Filter filter);
    std::shared_ptr<Picture> inherit_or_decode(const std::filesystem::path& file,
                                               engine::Filter filter) const;
    void keep(const std::filesystem::path& file, std::shared_ptr<Picture> picture);
    /// Returns whether there was one left to halve.
    bool halve_largest();

    charts::mod::ModFolders folders_;
    bool has_base_game_;
    Pictures pictures_;
    Pictures inherited_;
    /// By all their files.
    std::map<std::vector<std::filesystem::path>, Sheet> sheets_;
    std::size_t most_bytes_;
    std::size_t bytes_ = 0;
    std::vector<std::string> warnings_;
};

} // namespace tutti::games::funkin
