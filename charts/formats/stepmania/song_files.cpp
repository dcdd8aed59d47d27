#include "charts/formats/stepmania/song_files.h"

#include "charts/formats/stepmania/dialect.h"
#include "engine/base/text.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace tutti::charts::stepmania {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_instrument_tracks = 16;

constexpr bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string lower_stem(const fs::path& file) {
    return to_lower(utf8_of(file.stem()));
}

struct ArtRole {
    std::string_view tag;
    fs::path Art::*file;
    bool (*fits_name)(std::string_view stem);
    bool (*fits_size)(int width, int height);
};

/// In the order that sizes are tested in.
constexpr std::array<ArtRole, 4> art_roles{{
    {"background", &Art::background,
     [](std::string_view stem) { return has(stem, "background") || stem.ends_with("bg"); },
     [](int width, int height) { return width >= 320 && height >= 240; }},
    {"banner", &Art::banner,
     [](std::string_view stem) { return has(stem, "banner") || stem.ends_with(" bn"); },
     [](int width, int height) {
         return (width >= 100 && width <= 320 && height >= 50 && height <= 240) ||
                (width > 200 && width - height > height);
     }},
    {"cdtitle", &Art::cd_title, [](std::string_view stem) { return has(stem, "cdtitle"); },
     [](int width, int height) { return width <= 100 && height <= 48; }},
    {"jacket", &Art::jacket,
     [](std::string_view stem) {
         return stem.starts_with("jk_") || has(stem, "jacket") || has(stem, "albumart");
     },
     [](int width, int height) { return width == height; }},
}};

bool read_image_size(const fs::path& image, int& width, int& height) {
    constexpr std::size_t webp_header_bytes = 32;
    std::array<std::uint8_t, webp_header_bytes> header{};
    std::ifstream(image, std::ios::binary).read(reinterpret_cast<char*>(header.data()), header.size());
    return WebPGetInfo(header.data(), header.size(), &width, &height) != 0 ||
           stbi_info(utf8_of(image).c_str(), &width, &height, nullptr) != 0;
}

void assign_by_size(const fs::path& image, Art& art) {
    const auto is_open = [&](const ArtRole& role) { return (art.*role.file).empty(); };
    int width = 0;
    int height = 0;
    if (std::ranges::none_of(art_roles, is_open) || !read_image_size(image, width, height)) {
        return;
    }
    for (const ArtRole& role : art_roles) {
        if (is_open(role) && role.fits_size(width, height)) {
            art.*role.file = image;
            return;
        }
    }
}

fs::path guess_music(const Simfile& file, const SongFiles& folder) {
    // The audio files of a keysounded song are its notes.
    if (!file.song().raw("keysounds").empty()) {
        return {};
    }
    std::vector<fs::path> sounds = folder.reach().candidates(MediaKind::audio);
    std::erase(sounds, folder.find(file.song().raw("preview")));
    if (sounds.empty()) {
        return {};
    }
    return sounds.size() > 1 && lower_stem(sounds[0]).starts_with("intro") ? sounds[1] : sounds[0];
}

} // namespace

fs::path SongFiles::find(std::string_view raw_name) const {
    const std::string name = unescaped(raw_name);
    const fs::path found = reach_->file(name);
    // A path typed with single backslashes has lost them as escapes.
    return found.empty() && name != raw_name ? reach_->file(raw_name) : found;
}

fs::path SongFiles::named_by(const Tags& tags, std::string_view tag) const {
    const std::string_view name = tags.raw(tag);
    fs::path found = find(name);
    if (found.empty() && !name.empty()) {
        warn_missing({name}, tag);
    }
    return found;
}

void SongFiles::warn_missing(const std::vector<std::string_view>& raw_names, std::string_view tag) const {
    if (!raw_names.empty()) {
        const std::string more =
            raw_names.size() > 1 ? fmt::format(", nor {} more", raw_names.size() - 1) : "";
        file_->warn(raw_names[0],
                    fmt::format("cannot find {} of #{}{}", in_quotes(raw_names[0]), to_upper(tag), more),
                    "missing-file");
    }
}

Art find_art(const Simfile& file, const SongFiles& folder) {
    Art art{.preview_video = folder.named_by(file.song(), "previewvid")};
    std::vector<fs::path> images = folder.reach().candidates(MediaKind::image);
    for (const std::string_view name : file.not_art()) {
        std::erase(images, folder.find(name));
    }
    for (const ArtRole& role : art_roles) {
        art.*role.file = folder.named_by(file.song(), role.tag);
        std::erase(images, art.*role.file);
    }
    for (const ArtRole& role : art_roles) {
        const auto named = std::ranges::find_if(
            images, [&](const fs::path& image) { return role.fits_name(lower_stem(image)); });
        if ((art.*role.file).empty() && named != images.end()) {
            art.*role.file = *named;
            images.erase(named);
        }
    }
    const fs::path cd_image = folder.named_by(file.song(), "cdimage");
    const fs::path disc_image = folder.named_by(file.song(), "discimage");
    for (const fs::path& image : images) {
        if (image != cd_image && image != disc_image) {
            assign_by_size(image, art);
        }
    }
    art.jacket = art.jacket.empty() ? cd_image : art.jacket;
    art.banner = art.banner.empty() ? disc_image : art.banner;
    return art;
}

std::vector<fs::path> find_keysounds(const Simfile& file, const SongFiles& folder) {
    const std::string_view names = file.song().raw("keysounds");
    if (names.empty()) {
        return {};
    }
    if (static_cast<std::size_t>(std::ranges::count(names, ',')) >= limits::keysounds) {
        throw Refusal(fmt::format("#KEYSOUNDS has more than {} entries", limits::keysounds));
    }
    std::vector<fs::path> keysounds;
    std::vector<std::string_view> missing;
    for (const std::string_view name : split(names, ',')) {
        fs::path& found = keysounds.emplace_back(folder.find(name));
        if (found.empty()) {
            // Packs are often converted from WAV to Ogg with the names left as they were.
            found = folder.reach().media(lower_stem(path_from_utf8(unescaped(name))), MediaKind::audio);
        }
        if (found.empty() && !trim(name).empty()) {
            missing.push_back(trim(name));
        }
    }
    folder.warn_missing(missing, "keysounds");
    return keysounds;
}

std::vector<AudioStem> find_audio(const Simfile& file, const SongFiles& folder) {
    std::vector<AudioStem> stems;
    fs::path music = folder.named_by(file.song(), file.dialect().music_tag);
    music = music.empty() ? guess_music(file, folder) : music;
    if (!music.empty()) {
        stems.push_back(stem_of(music));
    }
    std::vector<std::string_view> missing;
    const std::vector<std::string_view> entries = split(file.song().raw("instrumenttrack"), ',');
    if (entries.size() > most_instrument_tracks) {
        throw Refusal(fmt::format("#INSTRUMENTTRACK has more than {} entries", most_instrument_tracks));
    }
    for (const std::string_view entry : entries) {
        const std::string_view name = trim(entry.substr(entry.find('=') + 1));
        const fs::path track = folder.find(name);
        if (track.empty() && !name.empty()) {
            missing.push_back(name);
        } else if (!track.empty() && std::ranges::count(stems, track, &AudioStem::file) == 0) {
            stems.push_back(stem_of(track));
        }
    }
    folder.warn_missing(missing, "instrumenttrack");
    return stems;
}

AudioStem stem_of(fs::path file) {
    return {.file = std::move(file), .keep_encoder_delay = true};
}

} // namespace tutti::charts::stepmania
